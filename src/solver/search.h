/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds every core that a group of cards can make with a given value. */
#pragma once

#include "core/stop.h"
#include "solver/groups.h"
#include "solver/leaves.h"
#include "solver/node.h"

typedef struct
{
  MkNodeId first;
  MkNodeId end;
} MkTable;

typedef struct
{
  guint32 filter; /* a bit for the low part of each entry's hash */
  MkNodeId first;
} MkBucket;

typedef struct
{
  MkRules rules;
  MkGroups groups;
  MkGroup zeros; /* the cards worth 0, which no core holds */
  MkNodes nodes;
  gboolean stopped;

  /* private */
  guint allowed_moves;
  int tabled_size;
  MkNodeId n_tabled;
  MkTable tables[MK_MAX_GROUPS];
  MkBucket *buckets;
  MkNodeId *next_in_bucket;
  int hash_shift;
  MkNodeId *found; /* a stack: each level of the search leaves its results on top */
  gsize n_found;
  gsize found_capacity;
  const MkStop *stop;
  gint64 work_until_poll;
} MkSearch;

/* Returns FALSE to end the search. It may add nodes, and start searches of its own. */
typedef gboolean (*MkVisitor) (MkNodeId core, gpointer data);

/* It sees only the magnitudes of @leaves. */
void mk_search_init (MkSearch *search, const MkLeaves *leaves, const MkRules *rules,
                     const MkStop *stop);
void mk_search_clear (MkSearch *search);

/* Drops every node that was added since mk_search_init(). */
void mk_search_rewind (MkSearch *search);

/* Whether visiting @group takes just one look-up. */
static inline gboolean
mk_search_is_tabled (const MkSearch *search, MkGroup group)
{
  return search->groups.size[group] <= search->tabled_size;
}

/* Visits each core that uses all of @group and is worth @goal, once. For a @goal of 0 those are a
 * lone 0 and the balances: differences of two equal sides. Returns FALSE if it was cut short. */
gboolean mk_search_visit (MkSearch *search, MkGroup group, guint goal, MkVisitor visitor,
                          gpointer data);
