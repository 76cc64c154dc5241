/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the pages of a worksheet are ruled. It needs no hand to be dealt or solved. */
#pragma once

#include "game/dealing/set.h"
#include "print/sheet-options.h"

/* Filled row by row. */
typedef struct
{
  int columns;
  int rows;
} MkGrid;

typedef struct
{
  /* What the puzzles have in common: */
  gboolean has_one_target;
  int target;
  gboolean has_one_set_of_rules;
  MkRules rules; /* the classic ones, if they differ */
  int most_cards;
  int longest_card; /* in characters */

  int count;
  MkGrid puzzles;
  MkGrid answers;     /* in a key of every solution, an answer takes a row for each of its lines */
  int sums_in_a_line; /* of such a key */
} MkSheetPlan;

MkSheetPlan mk_sheet_plan (const MkSheetOptions *options, const MkSet *set);

/* Whether the compact layout has room for an answer beside the numbers, and not just under them. */
gboolean mk_sheet_plan_has_short_hands (const MkSheetPlan *self);
