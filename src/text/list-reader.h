/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a teacher's own list of hands, in one way or not at all. docs/reading.md has the rule. */
#pragma once

#include "text/hand-parser.h"
#include "text/list-rows.h"

/* The first cell of a set that was saved as CSV, whose hands may differ in size. */
#define MK_SET_SIGNATURE "Make24 set"

typedef struct
{
  int target;           /* of a hand that has none of its own */
  MkRules rules;        /* likewise */
  int n_cards;          /* or 0 if nobody has said */
  gboolean has_options; /* messages may name the options of the command line */
} MkListOptions;

typedef struct
{
  char *text;
  GArray *rows;    /* of MkListRow: none for an empty row, and one for each hand of any other */
  char *left_out;  /* a sentence that names the numbers which are in no hand, or NULL */
  GStrv set_cells; /* of the first row of a saved set, or NULL */
} MkList;

/* @text is valid UTF-8. Fails with MK_INPUT_ERROR_TOO_LONG past the limit of hands. */
MkList *mk_list_read (const char *text, const MkListOptions *options, GError **error);
void mk_list_free (MkList *self);

/* An array of MkPuzzle; or NULL, with the first bad row's number and cause, or if there are none.
 */
GArray *mk_list_get_puzzles (const MkList *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkList, mk_list_free)
