/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the rows of a list show together, that no one of them shows alone. @rows are strings that
 * have been through mk_typed_fold(), from the first hand on. */
#pragma once

#include "text/hand-parser.h"

/* No more of a row than this is searched for clues. */
#define MK_MAX_COLUMNS 20
#define MK_MAX_ROW_WORDS 40

#define MK_NO_COLUMN (-1)

/* How many cards @row has, or 0 if it is no hand. */
int mk_row_count_cards (const char *row);

/* The number of cards that most rows have, which is certain once one row plainly has it. */
MkHandSize mk_columns_find_size (const GPtrArray *rows);

/* A copy of @rows with numbering and columns of notes blanked out. @numbering is the column that
 * the header gives to numbers, or MK_NO_COLUMN. */
GPtrArray *mk_columns_keep_cards (const GPtrArray *rows, int numbering);
