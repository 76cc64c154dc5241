/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/targets.h"

#include "solver/forward.h"
#include "solver/sweep.h"

/* A band of targets is at most this part of its first one, which keeps a sweep of it quick. */
#define BAND_DIVISOR 4

/* Fewer targets than this are searched one by one. */
#define FEWEST_TO_SWEEP 6

/* About one search of eight cards that finds nothing. */
#define POLLS_BEFORE_A_SWEEP 1000

typedef struct
{
  MkWorkbench bench;
  MkTargetFunc found;
  gpointer data;
} Map;

/* A search for one target ends at the first solution, which is far quicker than a sweep wherever
 * solutions are plenty. So a band is swept only once its targets have proved hard. */
static gboolean
map_band (Map *map, int from, int to)
{
  const MkMeter *meter = &map->bench.search.meter;
  const guint polls_before = meter->n_polls;
  gboolean is_hard = FALSE;

  for (; from <= to && !(is_hard && to - from + 1 >= FEWEST_TO_SWEEP); from++)
    {
      const gboolean can_make = mk_attempt (&map->bench, from, NULL);

      if (meter->stopped)
        return FALSE;
      map->found (from, can_make, map->data);
      is_hard = !can_make || meter->n_polls - polls_before > POLLS_BEFORE_A_SWEEP;
    }
  if (from <= to)
    {
      g_auto (MkTargetRange) chart = mk_target_range_new (from, to, map->found, map->data);

      return mk_sweep (&map->bench, &chart);
    }
  return TRUE;
}

gboolean
mk_map_targets (const MkHand *hand, const MkRules *rules, int from, int to, MkTargetFunc found,
                gpointer data, const MkStop *stop)
{
  gboolean finished = TRUE;
  MkLeaves leaves;
  Map map;

  g_return_val_if_fail (mk_puzzle_is_valid (&(MkPuzzle){ *hand, from, *rules }), FALSE);
  g_return_val_if_fail (from <= to && to <= MK_MAX_TARGET, FALSE);
  mk_leaves_init_for_hand (&leaves, hand);
  if (rules->powers)
    {
      g_auto (MkTargetRange) chart = mk_target_range_new (from, to, found, data);

      return mk_forward_chart (&leaves, rules, &chart, stop);
    }

  map.found = found;
  map.data = data;
  mk_workbench_init (&map.bench, &leaves, rules, &mk_weights, stop);
  while (from <= to && finished)
    {
      const int last = MIN (to, from + ABS (from) / BAND_DIVISOR);

      finished = map_band (&map, from, last);
      from = last + 1;
    }
  mk_workbench_clear (&map.bench);
  return finished;
}
