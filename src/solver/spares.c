/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/spares.h"

#include <string.h>

typedef struct
{
  MkSpares *spares;
  MkNodeId best;
  MkIdleTest test;
  gpointer data;
} Choice;

static gboolean
consider (MkNodeId candidate, gpointer data)
{
  Choice *choice = data;
  MkNode *nodes = choice->spares->search->nodes.at;

  if (candidate == MK_NO_NODE)
    return TRUE;
  mk_node_rate (nodes, candidate, choice->spares->weights);
  if ((choice->best == MK_NO_NODE || mk_node_is_easier (&nodes[candidate], &nodes[choice->best]))
      && (choice->test == NULL || choice->test (candidate, choice->data)))
    choice->best = candidate;
  return TRUE;
}

static gboolean
has_whole_answer (const Choice *choice)
{
  return choice->best != MK_NO_NODE
         && !choice->spares->search->nodes.at[choice->best].needs_fractions;
}

static MkNodeId
make_zero (MkSpares *spares, MkGroup group)
{
  const MkGroups *groups = &spares->search->groups;
  Choice choice = { spares };

  if (spares->zero_is_known[group])
    return spares->zeros[group];

  for (int i = MK_MAX_CARDS - 1; i >= 0 && groups->size[group] > 1; i--)
    {
      MkGroup card = (MkGroup) (1U << i);

      if (!mk_group_contains (group, card) || groups->normal[card] != card)
        continue;
      const MkNodeId smaller = make_zero (spares, mk_groups_without (groups, group, card));
      if (smaller != MK_NO_NODE)
        consider (mk_spares_absorb (spares, smaller, card), &choice);
    }
  if (!has_whole_answer (&choice))
    mk_search_visit (spares->search, group, 0, consider, &choice);

  spares->zero_is_known[group] = TRUE;
  spares->zeros[group] = choice.best;
  return choice.best;
}

void
mk_spares_init (MkSpares *spares, MkSearch *search, const MkWeights *weights)
{
  spares->search = search;
  spares->weights = weights;
  memset (spares->zero_is_known, 0, search->groups.hand + 1U);
}

MkNodeId
mk_spares_cancel (MkSpares *spares, MkGroup group, MkIdleTest test, gpointer data)
{
  Choice choice = { spares, make_zero (spares, group), test, data };

  if (!has_whole_answer (&choice) && mk_rules_allow (&spares->search->rules, MK_OP_MULTIPLY))
    mk_search_visit (spares->search, group, 1, consider, &choice);
  return choice.best;
}

MkNodeId
mk_spares_cancel_some (MkSpares *spares, MkGroup group, MkIdleTest test, gpointer data)
{
  const MkGroups *groups = &spares->search->groups;
  Choice choice = { spares };

  for (int i = 0; i < groups->n_groups && groups->size[groups->by_size[i]] <= groups->size[group]
                  && !has_whole_answer (&choice);
       i++)
    if (mk_group_contains (group, groups->by_size[i]))
      consider (mk_spares_cancel (spares, groups->by_size[i], test, data), &choice);
  return choice.best;
}

MkNodeId
mk_spares_absorb (MkSpares *spares, MkNodeId zero, MkGroup group)
{
  MkSearch *search = spares->search;
  gboolean multiply = mk_rules_allow (&search->rules, MK_OP_MULTIPLY);

  if (!multiply && !mk_group_contains (search->zeros, group))
    return MK_NO_NODE;
  for (int i = 0; i < MK_MAX_CARDS; i++)
    if ((group >> i & 1) != 0)
      zero = mk_nodes_add (&search->nodes, multiply ? MK_NODE_PRODUCT : MK_NODE_SUM, zero,
                           mk_node_of_leaf (i), (MkRatio){ 0, 1 }, 0);
  return zero;
}
