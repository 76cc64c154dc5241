/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps of a search that works backwards: the ways to join a major part with a minor one. */
#pragma once

#include "solver/groups.h"
#include "solver/node.h"

typedef enum
{
  MK_MAJOR_PLUS_MINOR,
  MK_MAJOR_MINUS_MINOR,
  MK_MINOR_MINUS_MAJOR,
  MK_MAJOR_TIMES_MINOR,
  MK_MAJOR_OVER_MINOR,
  MK_MINOR_OVER_MAJOR,
  MK_N_JOINS,
} MkJoin;

/* Sets of them */
enum
{
  MK_SUMS = 1 << MK_MAJOR_PLUS_MINOR,
  MK_DIFFERENCES = 1 << MK_MAJOR_MINUS_MINOR | 1 << MK_MINOR_MINUS_MAJOR,
  MK_PRODUCTS = 1 << MK_MAJOR_TIMES_MINOR,
  MK_QUOTIENTS = 1 << MK_MAJOR_OVER_MINOR | 1 << MK_MINOR_OVER_MAJOR,
  MK_MINOR_FIRST = 1 << MK_MINOR_MINUS_MAJOR | 1 << MK_MINOR_OVER_MAJOR,
  MK_ALL_JOINS = MK_SUMS | MK_DIFFERENCES | MK_PRODUCTS | MK_QUOTIENTS,
};

/* What the major part must be worth for @join to give @goal. It may be 0 or less. */
G_ALWAYS_INLINE static inline MkFraction
mk_join_undo (MkJoin join, MkRatio goal, MkRatio minor)
{
  const MkWide goal_scaled = (MkWide) goal.num * minor.den;
  const MkWide minor_scaled = (MkWide) minor.num * goal.den;
  const MkWide den = (MkWide) goal.den * minor.den;

  switch (join)
    {
    case MK_MAJOR_PLUS_MINOR:
      return (MkFraction){ goal_scaled - minor_scaled, den };
    case MK_MAJOR_MINUS_MINOR:
      return (MkFraction){ goal_scaled + minor_scaled, den };
    case MK_MINOR_MINUS_MAJOR:
      return (MkFraction){ minor_scaled - goal_scaled, den };
    case MK_MAJOR_TIMES_MINOR:
      return (MkFraction){ goal_scaled, minor_scaled };
    case MK_MAJOR_OVER_MINOR:
      return (MkFraction){ (MkWide) goal.num * minor.num, den };
    default:
      return (MkFraction){ minor_scaled, goal_scaled };
    }
}

static inline MkNodeKind
mk_join_kind (MkJoin join)
{
  static const guint8 kinds[MK_N_JOINS] = {
    MK_NODE_SUM,     MK_NODE_DIFFERENCE, MK_NODE_DIFFERENCE,
    MK_NODE_PRODUCT, MK_NODE_QUOTIENT,   MK_NODE_QUOTIENT,
  };

  return kinds[join];
}

static inline gboolean
mk_join_has_minor_first (MkJoin join)
{
  return (MK_MINOR_FIRST >> join & 1) != 0;
}

static inline guint
mk_joins_for_rules (const MkRules *rules)
{
  return MK_SUMS | MK_DIFFERENCES | (mk_rules_allow (rules, MK_OP_MULTIPLY) ? MK_PRODUCTS : 0)
         | (mk_rules_allow (rules, MK_OP_DIVIDE) ? MK_QUOTIENTS : 0);
}

/* The rest only saves work, by leaving out joins that mk_nodes_join() would refuse. */

/* What the operator above a node allows it to be. */
typedef struct
{
  guint8 joins;
  guint8 chain_joins; /* those that need a minor part whose sort key is at most @last_key */
  guint16 last_key;
} MkShape;

static inline MkShape
mk_shape_of_major (MkJoin join, const MkNode *minor)
{
  const guint closing =
      mk_node_kind_is_additive (mk_join_kind (join)) ? MK_DIFFERENCES : MK_QUOTIENTS;

  return (MkShape){ (guint8) (MK_ALL_JOINS & ~closing),
                    (guint8) (1U << join & (MK_SUMS | MK_PRODUCTS)), minor->sort_key };
}

static inline guint
mk_joins_for_split (const MkGroups *groups, MkSplit split, MkShape shape)
{
  guint joins = shape.joins;

  if (mk_groups_sort_key (groups, split.minor) > shape.last_key)
    joins &= ~(guint) shape.chain_joins;
  /* Between equal parts, every entry has its turn as the minor one. */
  if (split.major == split.minor)
    joins &= ~(guint) MK_MINOR_FIRST;
  return joins;
}

static inline guint
mk_joins_for_minor (const MkNode *minor)
{
  static const guint8 joins[] = {
    [MK_NODE_CARD] = MK_ALL_JOINS,
    [MK_NODE_SUM] = MK_ALL_JOINS & ~MK_SUMS,
    [MK_NODE_DIFFERENCE] = MK_PRODUCTS | MK_QUOTIENTS,
    [MK_NODE_PRODUCT] = MK_ALL_JOINS & ~MK_PRODUCTS,
    [MK_NODE_QUOTIENT] = MK_SUMS | MK_DIFFERENCES,
  };

  return joins[minor->kind];
}
