/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws one puzzle of a worksheet, or its answer, in each layout. */
#pragma once

#include "print/pen.h"
#include "print/worksheet.h"

typedef struct
{
  const MkWorksheet *sheet;
  const MkDeal *deal;
  const MkAnswerKey *key; /* in a key of every solution, or else NULL */
  int n_lines;
  int place; /* on its paper, from 0 */
  int row;   /* on its page, from 0 */
  MkBox box; /* which touches those above and below it */
} MkSheetCell;

void mk_sheet_cell_draw_puzzle (cairo_t *cr, const MkSheetCell *cell);
void mk_sheet_cell_draw_answer (cairo_t *cr, const MkSheetCell *cell);
