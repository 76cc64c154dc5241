/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/solver.h"

#include "solver/attempt.h"

struct MkSolver
{
  MkWorkbench bench;
};

static MkSolutions *
list_solutions (MkWorkbench *bench, int target, const MkRules *rules, const MkWeights *weights,
                const MkStop *stop)
{
  g_autoptr (MkSolutions) solutions = mk_listing_new (&bench->leaves, target, rules);

  mk_workbench_init (bench, rules, weights, stop);
  mk_attempt (bench, target, solutions);
  solutions->nodes = g_steal_pointer (&bench->search.nodes.at);
  mk_search_clear (&bench->search);
  if (bench->search.stopped)
    return NULL;
  mk_listing_sort (solutions);
  return g_steal_pointer (&solutions);
}

MkSolutions *
mk_solve_weighted (const MkPuzzle *puzzle, const MkWeights *weights, const MkStop *stop)
{
  MkWorkbench bench;

  g_return_val_if_fail (puzzle != NULL && mk_puzzle_is_valid (puzzle) && weights != NULL, NULL);
  mk_leaves_init_for_hand (&bench.leaves, &puzzle->hand);
  return list_solutions (&bench, puzzle->target, &puzzle->rules, weights, stop);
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
  MkWorkbench bench;

  g_return_val_if_fail (values != NULL && n_values >= 1 && n_values <= MK_MAX_CARDS, NULL);
  mk_leaves_init_for_values (&bench.leaves, values, n_values);
  return list_solutions (&bench, target, rules, &mk_weights, stop);
}

MkSolvability
mk_solvability_of (const MkPuzzle *puzzle, const MkStop *stop)
{
  g_autoptr (MkSolver) solver = mk_solver_new (&puzzle->hand, &puzzle->rules, stop);

  return mk_solver_try (solver, puzzle->target);
}

MkSolver *
mk_solver_new (const MkHand *hand, const MkRules *rules, const MkStop *stop)
{
  MkSolver *self = g_new (MkSolver, 1);

  mk_leaves_init_for_hand (&self->bench.leaves, hand);
  mk_workbench_init (&self->bench, rules, &mk_weights, stop);
  return self;
}

void
mk_solver_free (MkSolver *self)
{
  mk_search_clear (&self->bench.search);
  g_free (self);
}

MkSolvability
mk_solver_try (MkSolver *self, int target)
{
  if (mk_attempt (&self->bench, target, NULL))
    return MK_SOLVABLE;
  return self->bench.search.stopped ? MK_STOPPED : MK_UNSOLVABLE;
}
