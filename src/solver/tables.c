/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/tables.h"

#include <string.h>

void
mk_index_init (MkIndex *self, MkNodeId end)
{
  const int bits = (int) g_bit_storage (end) + 1;

  self->shift = 32 - bits - MK_FILTER_BITS;
  self->buckets = g_new (MkBucket, 1U << bits);
  memset (self->buckets, 0, sizeof (MkBucket) << bits);
  self->next_in_bucket = g_new (MkNodeId, end);
}

void
mk_index_clear (MkIndex *self)
{
  g_free (self->buckets);
  g_free (self->next_in_bucket);
}

/* @mirrored says that the caller also passes the two nodes the other way round. */
static inline void
tabulate_pair (MkNodes *nodes, const MkRules *rules, MkNodeId major, MkNodeId minor,
               gboolean mirrored, guint16 sort_key)
{
  MkRatio a = nodes->at[major].value;
  MkRatio b = nodes->at[minor].value;
  guint64 a_scaled = a.num * b.den;
  guint64 b_scaled = b.num * a.den;
  guint64 den = a.den * b.den;
  MkRatio a_over_b = { a_scaled, b_scaled };
  MkRatio b_over_a = { b_scaled, a_scaled };

  mk_nodes_join (nodes, MK_NODE_SUM, major, minor, (MkRatio){ a_scaled + b_scaled, den }, sort_key);
  if (a_scaled > b_scaled)
    mk_nodes_join (nodes, MK_NODE_DIFFERENCE, major, minor, (MkRatio){ a_scaled - b_scaled, den },
                   sort_key);
  else if (b_scaled > a_scaled && !mirrored)
    mk_nodes_join (nodes, MK_NODE_DIFFERENCE, minor, major, (MkRatio){ b_scaled - a_scaled, den },
                   sort_key);

  if (mk_rules_allow (rules, MK_OP_MULTIPLY))
    mk_nodes_join (nodes, MK_NODE_PRODUCT, major, minor, (MkRatio){ a.num * b.num, den }, sort_key);
  if (!mk_rules_allow (rules, MK_OP_DIVIDE))
    return;
  if (mk_ratio_obeys (a_over_b, rules))
    mk_nodes_join (nodes, MK_NODE_QUOTIENT, major, minor, a_over_b, sort_key);
  if (!mirrored && mk_ratio_obeys (b_over_a, rules))
    mk_nodes_join (nodes, MK_NODE_QUOTIENT, minor, major, b_over_a, sort_key);
}

static void
tabulate_group (MkTables *self, MkNodes *nodes, const MkGroups *groups, const MkRules *rules,
                MkGroup group)
{
  const MkSplit *splits = mk_groups_get_splits (groups, group);
  const guint16 sort_key = mk_groups_sort_key (groups, group);

  self->of[group].first = nodes->length;
  for (int i = 0; i < groups->n_splits[group]; i++)
    {
      const MkTable majors = self->of[splits[i].major];
      const MkTable minors = self->of[splits[i].minor];

      for (MkNodeId major = majors.first; major < majors.end; major++)
        for (MkNodeId minor = minors.first; minor < minors.end; minor++)
          tabulate_pair (nodes, rules, major, minor, splits[i].major == splits[i].minor, sort_key);
    }
  self->of[group].end = nodes->length;
}

static void
add_leaves (MkTables *self, MkNodes *nodes, const MkLeaves *leaves, const MkGroups *groups)
{
  for (int i = 0; i < leaves->count; i++)
    {
      const MkRatio value = { (guint64) ABS (leaves->values[i].num),
                              (guint64) leaves->values[i].den };
      const MkGroup group = groups->normal[1U << i];
      const MkNodeId id = mk_nodes_add (nodes, MK_NODE_CARD,
                                        leaves->are_cards ? (MkNodeId) value.num : (MkNodeId) i, 0,
                                        value, mk_groups_sort_key (groups, group));

      nodes->at[id].signs = value.num == 0 ? MK_SIGN_BOTH : MK_SIGN_PLUS;
      if (leaves->first_equal[i] == i)
        self->of[group] = (MkTable){ id, value.num == 0 ? id : id + 1 };
    }
}

static void
index_tables (MkTables *self, const MkNode *nodes)
{
  mk_index_init (&self->index, self->end);
  for (MkNodeId id = self->end - 1; id != MK_NO_NODE; id--)
    {
      const MkGroup group = (MkGroup) nodes[id].sort_key;

      /* The others are a 0, or the repeat of a card. */
      if (id < self->of[group].end)
        mk_index_add (&self->index, group, nodes[id].value, id);
    }
}

void
mk_tables_init (MkTables *self, MkNodes *nodes, const MkLeaves *leaves, const MkGroups *groups,
                const MkRules *rules)
{
  /* By the number of cards: where building a table costs less than searching without it. */
  static const int max_sizes[MK_MAX_CARDS + 1] = { 0, 1, 1, 2, 2, 3, 4, 4, 4 };

  self->max_size = max_sizes[leaves->count];
  mk_nodes_init (nodes, 2U << (3 * self->max_size + leaves->count / 2));
  add_leaves (self, nodes, leaves, groups);
  for (int i = 0; i < groups->n_groups && groups->size[groups->by_size[i]] <= self->max_size; i++)
    if (groups->size[groups->by_size[i]] > 1)
      tabulate_group (self, nodes, groups, rules, groups->by_size[i]);
  self->end = nodes->length;
  index_tables (self, nodes->at);
}

void
mk_tables_clear (MkTables *self)
{
  mk_index_clear (&self->index);
}
