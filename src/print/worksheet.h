/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A sheet of puzzles with its answer key: what was asked for, and the hands dealt for it. */
#pragma once

#include "game/dealer.h"

#define MK_SHEET_DEFAULT_COUNT 20
#define MK_SHEET_MAX_COUNT 500
#define MK_SHEET_MAX_TITLE 100

/* The most bytes that UTF-8 takes for a character. */
#define MK_UTF8_MAX 4

typedef enum
{
  MK_PAPER_A4,
  MK_PAPER_LETTER,
} MkPaper;

/* A plain value, which can be copied to another thread. */
typedef struct
{
  MkDealRequest request;
  int count;
  MkPaper paper;
  char title[MK_SHEET_MAX_TITLE * MK_UTF8_MAX + 1]; /* empty for the usual one */
} MkSheetOptions;

typedef struct
{
  MkSheetOptions options;
  GArray *deals; /* of MkDeal */
} MkWorksheet;

/* @title is any bytes. Fails if they are not UTF-8, or too many. */
gboolean mk_sheet_options_set_title (MkSheetOptions *options, const char *title, GError **error);

/* The title to print. */
char *mk_sheet_options_get_title (const MkSheetOptions *options);

/* Deals the first @n_puzzles: all of them, or just those of the pages to be drawn. @n_dealt is as
 * for mk_deal_many(). */
MkWorksheet *mk_worksheet_deal (const MkSheetOptions *options, int n_puzzles, int *n_dealt,
                                const MkStop *stop, GError **error);

void mk_worksheet_free (MkWorksheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkWorksheet, mk_worksheet_free)
