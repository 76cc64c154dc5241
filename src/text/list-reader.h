/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a teacher's own list of hands, as it was typed, pasted or saved. docs/reading.md has the
 * forms. */
#pragma once

#include "text/hand-parser.h"

#define MK_MAX_LIST_HANDS 500
#define MK_MAX_LIST_BYTES 1048576

typedef enum
{
  MK_ROW_SKIPPED, /* a title, a header, a comment or an empty row */
  MK_ROW_HAND,
  MK_ROW_BAD,
} MkRowKind;

typedef struct
{
  int line;   /* from 1 */
  char *text; /* as it was written, in valid UTF-8 */
  MkRowKind kind;
  MkPuzzle puzzle; /* for MK_ROW_HAND; it may have no solution */
  GError *cause;   /* for MK_ROW_BAD */
} MkListRow;

/* Returns an array of MkListRow that owns what they hold. Empty rows that follow each other are
 * given as one, and those at the end not at all. A hand with no target of its own has @target.
 *
 * Returns NULL with an MK_INPUT_ERROR where @bytes as a whole are no list: ENCODING for a workbook
 * or UTF-16, TOO_LONG past either limit, and EMPTY where there is no hand, good or bad. */
GArray *mk_list_read (const char *bytes, gssize length, int target, const MkRules *rules,
                      GError **error);

/* The hands of @rows as an array of MkPuzzle, or NULL with the first bad row's number and cause. */
GArray *mk_list_get_puzzles (const GArray *rows, GError **error);
