/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/advice.h"

#include "solver/forward.h"
#include "solver/solver.h"
#include "solver/sweep.h"

/* Around a smaller target, the numbers within reach are too far apart as a ratio for a sweep. */
#define LEAST_TARGET_TO_SWEEP (8 * MK_CLOSEST_REACH)

typedef struct
{
  int target;
  MkClosest closest;
} Nearest;

static void
note_if_nearer (int value, gboolean can_make, gpointer data)
{
  Nearest *nearest = data;
  const int distance = ABS (value - nearest->target);
  const int best = ABS (nearest->closest.value - nearest->target);

  if (can_make && distance > 0
      && (!nearest->closest.found || distance < best
          || (distance == best && value < nearest->target)))
    nearest->closest = (MkClosest){ .found = TRUE, .value = value };
}

/* The neighbours are tried alone first, since one of them can mostly be made. */
static gboolean
search_backwards (const MkLeaves *leaves, const MkRules *rules, MkTargetRange *chart,
                  Nearest *nearest, const MkStop *stop)
{
  const int reach = ABS (nearest->target) < LEAST_TARGET_TO_SWEEP ? MK_CLOSEST_REACH : 1;
  MkWorkbench bench;

  mk_workbench_init (&bench, leaves, rules, &mk_weights, stop);
  /* The offsets go −1, 1, −2, 2, … */
  for (int offset = -1; offset >= -reach && !nearest->closest.found && !bench.search.meter.stopped;
       offset = offset < 0 ? -offset : -offset - 1)
    if (mk_target_range_is_open (chart, nearest->target + offset))
      mk_target_range_answer (chart, nearest->target + offset,
                              mk_attempt (&bench, nearest->target + offset, NULL));
  if (!nearest->closest.found && reach < MK_CLOSEST_REACH)
    mk_sweep (&bench, chart);
  mk_workbench_clear (&bench);
  return !bench.search.meter.stopped;
}

static gboolean
find_nearest (const MkPuzzle *puzzle, Nearest *nearest, const MkStop *stop)
{
  g_auto (MkTargetRange) chart = mk_target_range_new (
      MAX (puzzle->target - MK_CLOSEST_REACH, -MK_MAX_TARGET),
      MIN (puzzle->target + MK_CLOSEST_REACH, MK_MAX_TARGET), note_if_nearer, nearest);
  MkLeaves leaves;

  mk_target_range_answer (&chart, puzzle->target, FALSE);
  mk_leaves_init_for_hand (&leaves, &puzzle->hand);
  if (puzzle->rules.powers)
    return mk_forward_chart (&leaves, &puzzle->rules, &chart, stop);
  return search_backwards (&leaves, &puzzle->rules, &chart, nearest, stop);
}

MkClosest
mk_find_closest (const MkPuzzle *puzzle, const MkStop *stop)
{
  const MkClosest unknown = { .stopped = TRUE };
  Nearest nearest = { 0 };

  g_return_val_if_fail (mk_puzzle_is_valid (puzzle), unknown);
  nearest.target = puzzle->target;
  if (!find_nearest (puzzle, &nearest, stop))
    return unknown;
  if (!nearest.closest.found)
    return nearest.closest;

  g_autoptr (MkSolutions) solutions =
      mk_solve (&(MkPuzzle){ puzzle->hand, nearest.closest.value, puzzle->rules }, stop);
  if (solutions == NULL)
    return unknown;
  nearest.closest.solution = mk_solutions_get (solutions, 0);
  return nearest.closest;
}

/* Returns FALSE if @remedy has nothing to offer. */
static gboolean
ease (MkPuzzle *puzzle, MkRemedy remedy)
{
  const MkRules before = puzzle->rules;
  MkRules *rules = &puzzle->rules;

  if (remedy == MK_REMEDY_POWERS)
    {
      rules->powers = TRUE;
      return !before.powers && mk_puzzle_is_valid (puzzle);
    }
  rules->ops = remedy == MK_REMEDY_MULTIPLICATION ? MK_OP_SET_NO_DIVISION : MK_OP_SET_ALL;
  /* A negative exponent makes fractions without a division, and those are not taken away. */
  rules->whole = remedy != MK_REMEDY_FRACTIONS && remedy != MK_REMEDY_DIVISION_AND_FRACTIONS
                 && (before.whole || !before.powers);
  if (remedy != MK_REMEDY_FRACTIONS)
    return rules->ops < before.ops;
  rules->ops = before.ops;
  return before.whole && (before.ops == MK_OP_SET_ALL || before.powers);
}

MkRemedy
mk_find_remedy (const MkPuzzle *puzzle, const MkStop *stop)
{
  g_return_val_if_fail (mk_puzzle_is_valid (puzzle), MK_REMEDY_STOPPED);
  for (MkRemedy remedy = MK_REMEDY_NONE + 1; remedy < MK_REMEDY_STOPPED; remedy++)
    {
      MkPuzzle eased = *puzzle;
      const MkSolvability solvability =
          ease (&eased, remedy) ? mk_solvability_of (&eased, stop) : MK_UNSOLVABLE;

      if (solvability != MK_UNSOLVABLE)
        return solvability == MK_SOLVABLE ? remedy : MK_REMEDY_STOPPED;
    }
  return MK_REMEDY_NONE;
}
