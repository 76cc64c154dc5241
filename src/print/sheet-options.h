/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a worksheet looks, whatever hands are on it. */
#pragma once

#include <glib.h>

#define MK_SHEET_DEFAULT_COUNT 20
#define MK_SHEET_MAX_TITLE 100
#define MK_SHEET_MAX_MINUTES 180

/* The most bytes that UTF-8 takes for a character. */
#define MK_UTF8_MAX 4

/* The values of these two are stored in settings. */
typedef enum
{
  MK_PAPER_A4,
  MK_PAPER_LETTER,
} MkPaper;

typedef enum
{
  MK_LAYOUT_CARDS,
  MK_LAYOUT_STEPS,
  MK_LAYOUT_COMPACT,
  MK_N_LAYOUTS,
} MkLayout;

/* The values are stored in settings. */
typedef enum
{
  MK_KEY_NONE,
  MK_KEY_ONE,
  MK_KEY_ALL,
} MkKeyKind;

/* Which pages are wanted. The other papers follow the first. */
typedef enum
{
  MK_PART_ALL,
  MK_PART_KEYS,
  MK_PART_PAPER_A,
} MkSheetPart;

/* A plain value, which can be copied to another thread. */
typedef struct
{
  MkLayout layout;
  int n_versions; /* from 1 */
  MkKeyKind key;
  MkPaper paper;
  char title[MK_SHEET_MAX_TITLE * MK_UTF8_MAX + 1]; /* empty for the usual one */
  int minutes;                                      /* that pupils have, or 0 */
  gboolean is_easiest_first;
  MkSheetPart part;
} MkSheetOptions;

/* In points. */
typedef struct
{
  double width;
  double height;
} MkPageSize;

MkPageSize mk_paper_get_size (MkPaper paper);

/* @title is any bytes. Fails if they are not UTF-8, or too many. */
gboolean mk_sheet_options_set_title (MkSheetOptions *options, const char *title, GError **error);
