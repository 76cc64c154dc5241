/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/solver.h"

#include "solver/attempt.h"
#include "solver/forward.h"
#include "solver/targets.h"

/* With so few values, a table may have all but one of them. */
#define FEW_VALUES 3

/* The most cards whose values always fit in 64 bits. */
#define CARDS_IN_64_BITS 6

/* Whether search.c can take values that have been made of cards, as it says under "Overflow". With
 * powers it must also have no step past their limit. */
static gboolean
suits_backward_search (const MkLeaves *leaves, const MkRules *rules)
{
  return mk_leaves_count_cards (leaves)
         <= (rules->powers || leaves->count <= FEW_VALUES ? CARDS_IN_64_BITS : MK_MAX_CARDS);
}

static gboolean
list_backwards (MkSolutions *solutions, const MkRules *rules, const MkWeights *weights,
                const MkStop *stop)
{
  MkWorkbench bench;

  mk_workbench_init (&bench, &solutions->leaves, rules, weights, stop);
  mk_attempt (&bench, solutions->target, solutions);
  solutions->nodes = g_steal_pointer (&bench.search.nodes.at);
  mk_workbench_clear (&bench);
  if (!bench.search.meter.stopped)
    mk_listing_sort (solutions);
  return !bench.search.meter.stopped;
}

static MkSolutions *
list_solutions (const MkLeaves *leaves, int target, const MkRules *rules, const MkWeights *weights,
                const MkStop *stop)
{
  const gboolean backwards = leaves->are_cards || suits_backward_search (leaves, rules);

  g_return_val_if_fail ((backwards && !rules->powers) || leaves->count <= MK_MAX_CARDS_WITH_POWERS,
                        NULL);
  g_autoptr (MkSolutions) solutions = mk_listing_new (leaves, target, rules);
  if (backwards && !list_backwards (solutions, rules, weights, stop))
    return NULL;
  if ((!backwards || rules->powers) && !mk_forward_list (solutions, rules, !backwards, stop))
    return NULL;
  return g_steal_pointer (&solutions);
}

MkSolutions *
mk_solve_weighted (const MkPuzzle *puzzle, const MkWeights *weights, const MkStop *stop)
{
  MkLeaves leaves;

  g_return_val_if_fail (mk_puzzle_is_valid (puzzle), NULL);
  mk_leaves_init_for_hand (&leaves, &puzzle->hand);
  return list_solutions (&leaves, puzzle->target, &puzzle->rules, weights, stop);
}

MkSolutions *
mk_solve (const MkPuzzle *puzzle, const MkStop *stop)
{
  return mk_solve_weighted (puzzle, &mk_weights, stop);
}

MkSolutions *
mk_solve_values (const MkFraction *values, int n_values, int target, const MkRules *rules,
                 const MkStop *stop)
{
  MkLeaves leaves;

  g_return_val_if_fail (n_values >= 1 && n_values <= MK_MAX_CARDS, NULL);
  g_return_val_if_fail (target >= -MK_MAX_TARGET && target <= MK_MAX_TARGET, NULL);
  mk_leaves_init_for_values (&leaves, values, n_values);
  return list_solutions (&leaves, target, rules, &mk_weights, stop);
}

static void
note_answer (int target, gboolean can_make, gpointer solvability)
{
  *(MkSolvability *) solvability = can_make ? MK_SOLVABLE : MK_UNSOLVABLE;
}

MkSolvability
mk_solvability_of (const MkPuzzle *puzzle, const MkStop *stop)
{
  MkSolvability solvability = MK_STOPPED;

  /* The search without powers is much the quicker, and mostly enough. */
  MkRules rules = puzzle->rules;
  rules.powers = FALSE;
  mk_map_targets (&puzzle->hand, &rules, puzzle->target, puzzle->target, note_answer, &solvability,
                  stop);
  if (solvability == MK_UNSOLVABLE && puzzle->rules.powers)
    {
      solvability = MK_STOPPED;
      mk_map_targets (&puzzle->hand, &puzzle->rules, puzzle->target, puzzle->target, note_answer,
                      &solvability, stop);
    }
  return solvability;
}
