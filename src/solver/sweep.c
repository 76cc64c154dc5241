/* SPDX-License-Identifier: GPL-3.0-or-later */

/* This is the search of search.c with an interval for a goal: if ? × 8 is to be from 80 to 160,
 * then ? is from 10 to 20. The tables are sorted, so a look-up gives a run of entries.
 *
 * Intervals are in floating point, and are widened by far more than rounding can lose. So they only
 * rule out. Whatever falls in one is worked out exactly, and is held to all the rules. */
#include "solver/sweep.h"

#include "solver/joins.h"
#include "solver/unreduced.h"

#include <stdlib.h>

#define MARGIN 0x1p-44

/* No hand makes less than 1000^−8. */
#define LEAST_VALUE 1e-30

/* Confirmed hits leave nodes behind. */
#define MOST_NODES_LEFT 65536

typedef struct
{
  double low;
  double high;
} Interval;

typedef struct
{
  double value;
  MkNodeId id;
} Entry;

typedef struct
{
  MkJoin join;
  MkNodeId minor;
} Step;

typedef struct
{
  MkWorkbench *bench;
  MkSearch *search;
  MkTargetRange *chart;
  Entry *sorted;                 /* in place of each table's nodes */
  Interval reach[MK_MAX_GROUPS]; /* all that a group can make is in this */
  MkGroup core;                  /* the group that is being searched */
  Step path[MK_MAX_STEPS];       /* from the target down to the present goal */
} Sweep;

static inline double
value_of (const MkNode *node)
{
  return (double) node->value.num / (double) node->value.den;
}

/* mk_join_undo() for the two ends. */
static inline Interval
undo (MkJoin join, Interval goal, double minor)
{
  const double slack = (goal.high + minor) * MARGIN;
  Interval need;

  switch (join)
    {
    case MK_MAJOR_PLUS_MINOR:
      need = (Interval){ goal.low - minor - slack, goal.high - minor + slack };
      break;
    case MK_MAJOR_MINUS_MINOR:
      need = (Interval){ goal.low + minor, goal.high + minor };
      break;
    case MK_MINOR_MINUS_MAJOR:
      need = (Interval){ minor - goal.high - slack, minor - goal.low + slack };
      break;
    case MK_MAJOR_TIMES_MINOR:
      need = (Interval){ goal.low / minor, goal.high / minor };
      break;
    case MK_MAJOR_OVER_MINOR:
      need = (Interval){ goal.low * minor, goal.high * minor };
      break;
    default:
      need = (Interval){ minor / goal.high, minor / goal.low };
      break;
    }
  return (Interval){ MAX (need.low, LEAST_VALUE) * (1 - MARGIN), need.high * (1 + MARGIN) };
}

/* Confirming a hit */

static inline MkFraction
fraction_of (const MkNode *node)
{
  return (MkFraction){ node->value.num, node->value.den };
}

/* Goes up the path from values[@depth]. Returns FALSE if a step is not one of a core. */
static gboolean
work_out (const Sweep *sweep, int depth, MkFraction *values)
{
  for (int i = depth - 1; i >= 0; i--)
    {
      const Step step = sweep->path[i];
      const MkFraction minor = fraction_of (&sweep->search->nodes.at[step.minor]);
      const gboolean minor_first = mk_join_has_minor_first (step.join);

      if (!mk_unreduced_apply ((MkOp) mk_join_kind (step.join), minor_first ? minor : values[i + 1],
                               minor_first ? values[i + 1] : minor, &values[i])
          || values[i].num <= 0
          || (sweep->search->rules.whole && !mk_unreduced_is_whole (values[i])))
        return FALSE;
    }
  return TRUE;
}

static MkNodeId
build_core (Sweep *sweep, int depth, const MkFraction *values, MkNodeId id)
{
  for (int i = depth - 1; i >= 0; i--)
    {
      const Step step = sweep->path[i];
      const MkFraction value = mk_unreduced_reduce (values[i]);
      const gboolean minor_first = mk_join_has_minor_first (step.join);

      id = mk_nodes_add (&sweep->search->nodes, mk_join_kind (step.join),
                         minor_first ? step.minor : id, minor_first ? id : step.minor,
                         (MkRatio){ (guint64) value.num, (guint64) value.den }, 0);
    }
  return id;
}

static void
confirm (Sweep *sweep, int depth, MkNodeId hit)
{
  MkSearch *search = sweep->search;
  MkFraction values[MK_MAX_CARDS];

  search->meter.work_until_poll -= 4;
  values[depth] = fraction_of (&search->nodes.at[hit]);
  if (!work_out (sweep, depth, values) || !mk_unreduced_is_whole (values[0]))
    return;
  const MkWide target = values[0].num / values[0].den * (sweep->chart->from < 0 ? -1 : 1);
  if (!mk_target_range_is_open (sweep->chart, target))
    return;
  if (search->nodes.length > search->tables.end + MOST_NODES_LEFT)
    mk_workbench_rewind (sweep->bench);
  if (mk_attempt_with_core (sweep->bench, (int) target, sweep->core,
                            build_core (sweep, depth, values, hit)))
    mk_target_range_answer (sweep->chart, (int) target, TRUE);
}

/* Searching */

/* The table has an entry that is not below the goal. */
static inline void
look_up (Sweep *sweep, MkTable table, Interval goal, int depth)
{
  const Entry *entry = &sweep->sorted[table.first];

  for (guint count = table.end - table.first; count > 1; count -= count / 2)
    entry += entry[count / 2 - 1].value < goal.low ? count / 2 : 0;
  for (; entry < &sweep->sorted[table.end] && entry->value <= goal.high; entry++)
    confirm (sweep, depth, entry->id);
}

static void find_in_splits (Sweep *sweep, MkGroup group, Interval goal, MkShape shape, int depth);

static inline void
find (Sweep *sweep, MkGroup group, Interval goal, MkShape shape, int depth)
{
  if (goal.low > sweep->reach[group].high || goal.high < sweep->reach[group].low)
    return;
  if (mk_search_is_tabled (sweep->search, group))
    look_up (sweep, sweep->search->tables.of[group], goal, depth);
  else
    find_in_splits (sweep, group, goal, shape, depth);
}

static void
find_in_splits (Sweep *sweep, MkGroup group, Interval goal, MkShape shape, int depth)
{
  MkSearch *search = sweep->search;
  const MkSplit *splits = mk_groups_get_splits (&search->groups, group);

  shape.joins &= search->joins;
  for (int i = 0; i < search->groups.n_splits[group] && sweep->chart->n_open > 0; i++)
    {
      const MkTable minors = search->tables.of[splits[i].minor];
      const guint allowed = mk_joins_for_split (&search->groups, splits[i], shape);

      if (mk_meter_spend (&search->meter, 2 * (gint64) (minors.end - minors.first)))
        return;
      for (const Entry *minor = &sweep->sorted[minors.first]; minor < &sweep->sorted[minors.end];
           minor++)
        {
          const MkNode node = search->nodes.at[minor->id];

          for (guint joins = allowed & mk_joins_for_minor (&node); joins != 0; joins &= joins - 1)
            {
              const MkJoin join = (MkJoin) __builtin_ctz (joins);

              sweep->path[depth] = (Step){ join, minor->id };
              find (sweep, splits[i].major, undo (join, goal, minor->value),
                    mk_shape_of_major (join, &node), depth + 1);
            }
        }
    }
}

/* Set-up */

static int
compare_entries (const void *a, const void *b)
{
  const double gap = ((const Entry *) a)->value - ((const Entry *) b)->value;

  return (gap > 0) - (gap < 0);
}

static Interval
sort_table (Sweep *sweep, MkTable table)
{
  if (table.first == table.end)
    return (Interval){ G_MAXDOUBLE, 0 };
  for (MkNodeId id = table.first; id < table.end; id++)
    sweep->sorted[id] = (Entry){ value_of (&sweep->search->nodes.at[id]), id };
  qsort (&sweep->sorted[table.first], table.end - table.first, sizeof (Entry), compare_entries);
  return (Interval){ sweep->sorted[table.first].value, sweep->sorted[table.end - 1].value };
}

/* By the heights of search.c. */
static Interval
bound_group (const Sweep *sweep, MkGroup group)
{
  double height = 1;

  for (int i = 0; i < sweep->bench->leaves->count; i++)
    if ((group >> i & 1) != 0)
      height *= 1 + value_of (&sweep->search->nodes.at[mk_node_of_leaf (i)]);
  return (Interval){ 1 / height, height };
}

static gboolean
may_hold_a_core (Sweep *sweep, MkGroup group)
{
  const MkSearch *search = sweep->search;
  const MkGroup spare = mk_groups_without (&search->groups, search->groups.hand, group);

  return (group & search->zeros) == 0
         && (spare == 0 || search->rules.any_cards
             || mk_spares_cancel (&sweep->bench->spares, spare, NULL, NULL) != MK_NO_NODE);
}

gboolean
mk_sweep (MkWorkbench *bench, MkTargetRange *chart)
{
  MkSearch *search = &bench->search;
  g_autofree Entry *sorted = g_new0 (Entry, search->tables.end);
  Sweep sweep = { bench, search, chart, sorted };
  const Interval goal = { MIN (ABS (chart->from), ABS (chart->to)) * (1 - MARGIN),
                          MAX (ABS (chart->from), ABS (chart->to)) * (1 + MARGIN) };

  g_return_val_if_fail (chart->from > 0 || chart->to < 0, FALSE);
  mk_workbench_rewind (bench);
  for (int i = 0; i < search->groups.n_groups && chart->n_open > 0 && !search->meter.stopped; i++)
    {
      const MkGroup group = search->groups.by_size[i];

      sweep.reach[group] = mk_search_is_tabled (search, group)
                               ? sort_table (&sweep, search->tables.of[group])
                               : bound_group (&sweep, group);
      sweep.core = group;
      if (may_hold_a_core (&sweep, group))
        find (&sweep, group, goal, (MkShape){ MK_ALL_JOINS }, 0);
    }
  if (!search->meter.stopped)
    mk_target_range_close (chart);
  return !search->meter.stopped;
}
