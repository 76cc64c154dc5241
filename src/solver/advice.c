/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/advice.h"

#include "solver/solver.h"

MkClosest
mk_find_closest (const MkPuzzle *puzzle, const MkStop *stop)
{
  g_autoptr (MkSolver) solver = mk_solver_new (&puzzle->hand, &puzzle->rules, stop);
  g_autoptr (MkSolutions) solutions = NULL;
  MkClosest closest = { 0 };
  MkPuzzle nearby = *puzzle;

  /* The offsets go −1, 1, −2, 2, … */
  for (int offset = -1; offset >= -MK_CLOSEST_REACH; offset = offset < 0 ? -offset : -offset - 1)
    {
      nearby.target = puzzle->target + offset;
      if (ABS (nearby.target) <= MK_MAX_TARGET
          && mk_solver_try (solver, nearby.target) == MK_SOLVABLE)
        {
          solutions = mk_solve (&nearby, stop);
          break;
        }
    }
  if (solutions != NULL)
    {
      closest.found = TRUE;
      closest.value = nearby.target;
      closest.solution = mk_solutions_get (solutions, 0);
    }
  return closest;
}

MkRemedy
mk_find_remedy (const MkPuzzle *puzzle, const MkStop *stop)
{
  const MkRules *rules = &puzzle->rules;
  gboolean divides = rules->ops == MK_OPS_ALL;
  const struct
  {
    MkRemedy remedy;
    gboolean applies;
    MkOps ops;
    gboolean whole;
  } easings[] = {
    { MK_REMEDY_FRACTIONS, divides && rules->whole, MK_OPS_ALL, FALSE },
    { MK_REMEDY_MULTIPLICATION, rules->ops == MK_OPS_ADD_SUBTRACT, MK_OPS_NO_DIVISION, TRUE },
    { MK_REMEDY_DIVISION, !divides, MK_OPS_ALL, TRUE },
    { MK_REMEDY_DIVISION_AND_FRACTIONS, !divides, MK_OPS_ALL, FALSE },
  };
  MkPuzzle eased = *puzzle;

  for (gsize i = 0; i < G_N_ELEMENTS (easings); i++)
    {
      eased.rules.ops = easings[i].ops;
      eased.rules.whole = easings[i].whole;
      if (easings[i].applies && mk_solvability_of (&eased, stop) == MK_SOLVABLE)
        return easings[i].remedy;
    }
  return MK_REMEDY_NONE;
}
