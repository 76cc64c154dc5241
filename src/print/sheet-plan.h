/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What goes on which page of a worksheet. It needs no hand to be dealt or solved. */
#pragma once

#include "game/dealing/hand-source.h"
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
  int n_versions;
  MkGrid puzzles;
  MkGrid answers;
  int n_puzzle_pages; /* of each version */
  int n_key_pages;
  int n_pages;
} MkSheetPlan;

typedef struct
{
  gboolean is_key;
  int version; /* 0 for A */
  MkGrid grid;
  int first; /* the place on the paper of its first puzzle, from 0 */
  int count;
} MkSheetPage;

MkSheetPlan mk_sheet_plan (const MkSheetOptions *options, const MkHandSource *source);

/* Every paper comes before the first key, so that one range of pages holds what pupils get. */
MkSheetPage mk_sheet_plan_get_page (const MkSheetPlan *self, int index);

/* Whether the compact layout has room for an answer beside the numbers, and not just under them. */
gboolean mk_sheet_plan_has_short_hands (const MkSheetPlan *self);

/* The index of the hand at each place of a version. Version 0 keeps their order, and no two
 * versions have the same hand in the same place while there are as many hands as versions. */
int *mk_sheet_plan_order (const MkSheetPlan *self, int version);
