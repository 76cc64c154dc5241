/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search for cores (docs/solutions.md defines them).
 *
 * Building every expression of every group is what makes a solver slow: eight cards have hundreds
 * of millions. Here only groups of up to about half the hand are built (tables.h), and the rest is
 * found by working backwards. To make 24 of 3 3 8 8, with tables for one and two cards:
 *
 *   Split the cards into a major and a minor part, such as {3 3 8} and {8}. A minor part always
 *   has a table, here with the one entry 8. Each way to join the two (joins.h) leaves one value
 *   that the major part must have:
 *
 *     ? + 8 = 24 needs 16     ? − 8 needs 32      8 − ? needs −16, and no part is negative
 *     ? × 8 = 24 needs 3      ? ÷ 8 needs 192     8 ÷ ? needs 1/3
 *
 *   {3 3 8} has no table, so each of these is a goal for the same search. Take 1/3, and the split
 *   into {3 8} and {3}: 3 − ? = 1/3 needs 8/3. {3 8} has a table, of 3 + 8, 8 − 3, 3 × 8, 3 ÷ 8
 *   and 8 ÷ 3, where one look-up (tables.h) finds it. Joining the parts on the way back gives
 *   8 ÷ (3 − 8 ÷ 3).
 *
 * Each core has one tree. Terms join a chain in the order of their sort keys, and what is
 * subtracted or divided comes last (node.h). An idle group stays idle as its node grows, so it is
 * dropped where it appears. No duplicate is ever made, and none has to be removed.
 *
 * Values are positive fractions that are never reduced. They are compared by cross-multiplying,
 * and hashed by a function that common factors do not change.
 *
 * Overflow. Call num + den a value's height. No operator gives more than the product of its
 * operands' heights, so k cards stay within 1000^k, and 64 bits hold every table. A goal is made
 * of the target and the cards outside its group, so it fits too while those are four or fewer.
 * Beyond that the group has three cards at most, and a goal that does not fit in lowest terms is
 * one that they cannot make. A value on a table in mid-round counts as the cards that made it.
 */
#include "solver/search.h"

#include "solver/joins.h"

static void find (MkSearch *search, MkGroup group, MkRatio goal, MkShape shape);

static inline void
push_found (MkSearch *search, MkNodeId id)
{
  if (G_UNLIKELY (search->n_found == search->found_capacity))
    {
      search->found_capacity *= 2;
      search->found = g_renew (MkNodeId, search->found, search->found_capacity);
    }
  search->found[search->n_found++] = id;
}

static inline void
look_up (MkSearch *search, MkGroup group, MkRatio goal)
{
  for (MkNodeId id = mk_index_first (&search->tables.index, group, goal); id != MK_NO_NODE;
       id = search->tables.index.next_in_bucket[id])
    {
      const MkNode *node = &search->nodes.at[id];

      if ((MkGroup) node->sort_key == group && mk_ratio_equal (node->value, goal))
        push_found (search, id);
    }
}

static inline gboolean
fits_64_bits (MkRatio goal, MkRatio minor)
{
  return (MkWide) (goal.num | goal.den) * (minor.num | minor.den) >> 62 == 0;
}

/* Returns FALSE if no core can be worth what @join needs. */
static inline gboolean
work_out_need (MkRatio goal, MkJoin join, MkRatio minor, MkRatio *need)
{
  MkFraction value = mk_join_undo (join, goal, minor);

  if (value.num <= 0)
    return FALSE;
  if (G_UNLIKELY ((value.num | value.den) > G_MAXINT64))
    value = mk_fraction_new (value.num, value.den);
  *need = (MkRatio){ (guint64) value.num, (guint64) value.den };
  return (value.num | value.den) <= G_MAXINT64;
}

G_ALWAYS_INLINE static inline MkRatio
small_need (MkJoin join, MkRatio goal, MkRatio minor)
{
  const MkFraction need = mk_join_undo (join, goal, minor);

  return (MkRatio){ (guint64) need.num, (guint64) need.den };
}

G_ALWAYS_INLINE static inline guint
bit_if_in_table (const MkIndex *index, MkGroup major, MkJoin join, MkRatio goal, MkRatio minor)
{
  return mk_index_might_have (index, major, small_need (join, goal, minor)) << join;
}

/* The search's inner loop, which rules most joins out. The needs fit in 64 bits. */
static inline guint
joins_in_table (const MkIndex *index, MkGroup major, MkRatio goal, MkRatio minor)
{
  /* The needs of ? + minor and minor − ? are opposites, so one look-up serves both, with no branch
   * to mispredict. */
  const MkRatio gap = small_need (MK_MAJOR_PLUS_MINOR, goal, minor);
  const guint64 is_negative = gap.num >> 63;
  const guint64 width = (gap.num ^ -is_negative) + is_negative;
  const MkJoin closes_gap = (MkJoin) (is_negative * MK_MINOR_MINUS_MAJOR);

  return mk_index_might_have (index, major, (MkRatio){ MAX (width, 1), gap.den }) << closes_gap
         | bit_if_in_table (index, major, MK_MAJOR_MINUS_MINOR, goal, minor)
         | bit_if_in_table (index, major, MK_MAJOR_TIMES_MINOR, goal, minor)
         | bit_if_in_table (index, major, MK_MAJOR_OVER_MINOR, goal, minor)
         | bit_if_in_table (index, major, MK_MINOR_OVER_MAJOR, goal, minor);
}

/* Finds each core of @major that makes @goal with @minor by @join, and joins the two. */
G_GNUC_NO_INLINE static void
complete (MkSearch *search, MkGroup major, MkJoin join, MkNodeId minor, const MkRatio *goal,
          guint16 sort_key)
{
  const gboolean minor_first = mk_join_has_minor_first (join);
  const MkRatio minor_value = search->nodes.at[minor].value;
  const gsize base = search->n_found;
  gsize n_kept = base;
  MkRatio need;

  /* Multiplying or dividing by 1 is idle, whatever the major part is. */
  if ((join == MK_MAJOR_TIMES_MINOR || join == MK_MAJOR_OVER_MINOR)
      && mk_ratio_is_one (minor_value))
    return;
  if (!work_out_need (*goal, join, minor_value, &need) || !mk_ratio_obeys (need, &search->rules))
    return;
  find (search, major, need, mk_shape_of_major (join, &search->nodes.at[minor]));

  for (gsize i = base; i < search->n_found; i++)
    {
      MkNodeId joined = mk_nodes_join (&search->nodes, mk_join_kind (join),
                                       minor_first ? minor : search->found[i],
                                       minor_first ? search->found[i] : minor, *goal, sort_key);

      if (joined != MK_NO_NODE)
        search->found[n_kept++] = joined;
    }
  search->meter.work_until_poll -= 4 * (gint64) (search->n_found - base);
  search->n_found = n_kept;
}

static inline void
find_in_splits (MkSearch *search, const MkSplit *splits, int n_splits, MkRatio goal,
                guint16 sort_key, MkShape shape)
{
  shape.joins &= search->joins;
  for (const MkSplit *split = splits; split < splits + n_splits; split++)
    {
      const MkTable minors = search->tables.of[split->minor];
      const gboolean tabled = mk_search_is_tabled (search, split->major);
      const guint allowed = mk_joins_for_split (&search->groups, *split, shape);

      if (mk_meter_spend (&search->meter, minors.end - minors.first))
        return;
      for (MkNodeId minor = minors.first; minor < minors.end; minor++)
        {
          const MkNode *node = &search->nodes.at[minor];
          guint joins = allowed & mk_joins_for_minor (node);

          if (tabled && G_LIKELY (fits_64_bits (goal, node->value)))
            joins &= joins_in_table (&search->tables.index, split->major, goal, node->value);
          for (; joins != 0; joins &= joins - 1)
            complete (search, split->major, (MkJoin) __builtin_ctz (joins), minor, &goal, sort_key);
        }
    }
}

static void
find (MkSearch *search, MkGroup group, MkRatio goal, MkShape shape)
{
  const MkGroups *groups = &search->groups;

  if (mk_search_is_tabled (search, group))
    look_up (search, group, goal);
  else
    find_in_splits (search, mk_groups_get_splits (groups, group), groups->n_splits[group], goal,
                    mk_groups_sort_key (groups, group), shape);
}

static void
find_balances_in_split (MkSearch *search, MkSplit split, guint16 sort_key)
{
  MkTable minors = search->tables.of[split.minor];
  /* A balance within a balance is only needed where cards can be neither multiplied away nor
   * left out. */
  gboolean may_nest = !mk_rules_allow (&search->rules, MK_OP_MULTIPLY) && !search->rules.any_cards;

  for (MkNodeId minor = minors.first; minor < minors.end && !mk_meter_spend (&search->meter, 1);
       minor++)
    {
      gsize base = search->n_found;
      gsize n_kept = base;

      if (search->nodes.at[minor].kind == MK_NODE_DIFFERENCE)
        continue;
      find (search, split.major, search->nodes.at[minor].value,
            (MkShape){ MK_ALL_JOINS & ~MK_DIFFERENCES, 0, 0 });
      for (gsize i = base; i < search->n_found; i++)
        {
          const MkNode *nodes = search->nodes.at;
          MkNodeId major = search->found[i];

          if (nodes[major].kind == MK_NODE_DIFFERENCE
              || (split.major == split.minor && major > minor))
            continue;
          if (may_nest
              || !mk_nodes_would_idle (nodes, MK_NODE_DIFFERENCE, &nodes[major], &nodes[minor]))
            search->found[n_kept++] = mk_nodes_add (&search->nodes, MK_NODE_DIFFERENCE, major,
                                                    minor, (MkRatio){ 0, 1 }, sort_key);
        }
      search->n_found = n_kept;
    }
}

/* Hands the top of the stack, from @base up, to @visitor and pops it. */
static gboolean
deliver (MkSearch *search, gsize base, MkVisitor visitor, gpointer data)
{
  gboolean go_on = !search->meter.stopped;

  for (gsize i = base; go_on && i < search->n_found; i++)
    go_on = !mk_meter_spend (&search->meter, 4) && visitor (search->found[i], data);
  search->n_found = base;
  return go_on;
}

gboolean
mk_search_visit (MkSearch *search, MkGroup group, guint goal, MkVisitor visitor, gpointer data)
{
  const MkSplit *splits = mk_groups_get_splits (&search->groups, group);
  guint16 sort_key = mk_groups_sort_key (&search->groups, group);
  gsize base = search->n_found;

  if ((group & search->zeros) != 0)
    return goal != 0 || search->groups.size[group] > 1
           || visitor (mk_node_of_leaf (g_bit_nth_lsf (group, -1)), data);
  if (goal != 0 && mk_search_is_tabled (search, group))
    {
      look_up (search, group, (MkRatio){ goal, 1 });
      return deliver (search, base, visitor, data);
    }

  /* Delivering after each split lets a visitor that needs only one core end the search early. */
  for (int i = 0; i < search->groups.n_splits[group]; i++)
    {
      if (goal == 0)
        find_balances_in_split (search, splits[i], sort_key);
      else
        find_in_splits (search, &splits[i], 1, (MkRatio){ goal, 1 }, sort_key,
                        (MkShape){ MK_ALL_JOINS, 0, 0 });
      if (!deliver (search, base, visitor, data))
        return FALSE;
    }
  return TRUE;
}

void
mk_search_init (MkSearch *search, const MkLeaves *leaves, const MkRules *rules, const MkStop *stop)
{
  guint repeats = 0;

  search->zeros = 0;
  for (int i = 0; i < leaves->count; i++)
    {
      repeats |= (guint) (leaves->first_equal[i] != i) << i;
      search->zeros |= (MkGroup) ((leaves->values[i].num == 0) << i);
    }
  mk_groups_init (&search->groups, leaves->count, repeats);
  mk_tables_init (&search->tables, &search->nodes, leaves, &search->groups, rules);

  search->rules = *rules;
  search->joins = (guint8) mk_joins_for_rules (rules);
  search->meter = mk_meter_new (stop);
  search->meter.work_until_poll -= search->tables.end;
  search->n_found = 0;
  search->found_capacity = 128;
  search->found = g_new (MkNodeId, search->found_capacity);
}

void
mk_search_clear (MkSearch *search)
{
  g_free (search->nodes.at);
  mk_tables_clear (&search->tables);
  g_free (search->found);
}

void
mk_search_rewind (MkSearch *search)
{
  search->nodes.length = search->tables.end;
}
