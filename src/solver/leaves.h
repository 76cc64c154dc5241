/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a search starts from: the cards of a hand, or the values on a table in mid-round. */
#pragma once

#include "core/expression.h"

/* They are sorted by magnitude, the positive ones first, so that no result depends on their order.
 * In an "indexed" expression, each card is the index of a leaf, and none comes twice. */
typedef struct
{
  MkFraction values[MK_MAX_CARDS];
  gint16 labels[MK_MAX_CARDS];      /* the number that a solution has for it */
  guint8 first_equal[MK_MAX_CARDS]; /* the first leaf of the same magnitude */
  guint8 equals[MK_MAX_CARDS];      /* a bit for each of that magnitude */
  int count;
  gboolean are_cards;
  guint negatives; /* a bit for each leaf that is */
} MkLeaves;

void mk_leaves_init_for_hand (MkLeaves *self, const MkHand *hand);

/* The labels are indexes into @values. */
void mk_leaves_init_for_values (MkLeaves *self, const MkFraction *values, int n_values);

/* The fewest cards that could make values so large with + − × ÷. */
int mk_leaves_count_cards (const MkLeaves *self);

/* Puts the labels into an indexed expression. */
void mk_leaves_label (const MkLeaves *self, MkExpression *indexed);
