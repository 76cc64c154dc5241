/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds question numbers that have no mark or header, from what the rows show together. */
#pragma once

#include "text/list-line.h"

typedef enum
{
  MK_NUMBERING_NONE,
  MK_NUMBERING_FOUND,    /* and the numbers have become marks */
  MK_NUMBERING_POSSIBLE, /* if a hand has one card fewer */
} MkNumbering;

/* @lines is an array of MkListLine. This is for before they are split: "2.2、4、6、8" gets a space
 * after its point, if a row beside it has the number before or after its own. */
void mk_list_space_out_marks (GArray *lines);

/* And this for after. */
MkNumbering mk_list_find_numbering (GArray *lines, int n_cards);
