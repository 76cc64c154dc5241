/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ways to cancel the cards that a core leaves over. */
#pragma once

#include "solver/effort.h"
#include "solver/search.h"

typedef struct
{
  MkSearch *search;
  const MkWeights *weights;
  guint8 zero_is_known[MK_MAX_GROUPS];
  MkNodeId zeros[MK_MAX_GROUPS];
} MkSpares;

/* It remembers nodes, so call this again after mk_search_rewind(). */
void mk_spares_init (MkSpares *spares, MkSearch *search, const MkWeights *weights);

/* Whether a rated node that is worth 1 can give the sign that is wanted, as any 0 can. */
typedef gboolean (*MkIdleTest) (MkNodeId idle, gpointer data);

/* The easiest rated node on all of @group that is worth 0, or else 1, and passes @test unless that
 * is NULL; whole steps are preferred to both. Returns MK_NO_NODE if there is none. */
MkNodeId mk_spares_cancel (MkSpares *spares, MkGroup group, MkIdleTest test, gpointer data);

/* The same on as few cards of @group as will do. */
MkNodeId mk_spares_cancel_some (MkSpares *spares, MkGroup group, MkIdleTest test, gpointer data);

/* Extends @zero, a node worth 0, with all of @group. Returns MK_NO_NODE if the rules forbid it. */
MkNodeId mk_spares_absorb (MkSpares *spares, MkNodeId zero, MkGroup group);
