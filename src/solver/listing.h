/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inside of an MkSolutions, for the searches that fill it. */
#pragma once

#include "core/stop.h"
#include "solver/signs.h"
#include "solver/technique.h"

/* The top bit of the order puts every solution with fractions after those without. */
#define MK_NEEDS_FRACTIONS 0x8000
#define MK_MAX_EFFORT 0x7FFF

typedef struct
{
  MkExpression indexed;
  guint spares; /* a bit for each leaf that is a spare card */
} MkIndexedSum;

/* Most solutions are trees of nodes, spelled on demand, since a list may have a million entries and
 * few are ever read. Those of the forward search are sums already. */
typedef struct
{
  guint32 root; /* in the nodes, or in the sums */
  guint16 order;
  MkMinuses minuses;
  guint8 is_sum;
} MkEntry;

typedef struct MkSolutions
{
  MkLeaves leaves;
  int target;
  gboolean any_cards;
  MkNode *nodes; /* owned */
  GArray *sums;
  MkEntry *entries;
  guint count;
  guint capacity;
  guint n_sorted;
} MkSolutions;

MkSolutions *mk_listing_new (const MkLeaves *leaves, int target, const MkRules *rules);

void mk_listing_add_tree (MkSolutions *self, MkNodeId root, MkMinuses minuses, int effort,
                          gboolean needs_fractions);
void mk_listing_add_sum (MkSolutions *self, const MkIndexedSum *sum, int effort,
                         gboolean needs_fractions);

/* Sorts what was added since the last call, which stays after all that came before. */
void mk_listing_sort (MkSolutions *self);
