#include "core/advice.h"

#include "core/notation.h"
#include "core/solver.h"

#include <glib/gi18n.h>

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
      if (ABS (nearby.target) <= MK_MAX_TARGET && mk_solver_can_make (solver, nearby.target))
        {
          solutions = mk_solve (&nearby, stop);
          break;
        }
    }
  if (solutions != NULL)
    {
      closest.found = TRUE;
      closest.value = nearby.target;
      mk_solutions_write (solutions, 0, closest.solution);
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
      if (easings[i].applies && mk_is_solvable (&eased, stop))
        return easings[i].remedy;
    }
  return MK_REMEDY_NONE;
}

char *
mk_closest_describe (const MkClosest *closest)
{
  g_autofree char *equation = NULL;

  if (!closest->found)
    return g_strdup_printf (_ ("Nothing within %d of the target can be made."), MK_CLOSEST_REACH);
  equation = mk_notation_equation (closest->solution, closest->value);
  /* Translators: %s is a sum such as “(1 + 1 + 1) × 7 = 21”. */
  return g_strdup_printf (_ ("Closest: %s"), equation);
}

const char *
mk_remedy_describe (MkRemedy remedy)
{
  switch (remedy)
    {
    case MK_REMEDY_FRACTIONS:
      return _ ("It can be done with fractions.");
    case MK_REMEDY_MULTIPLICATION:
      return _ ("It can be done with multiplication.");
    case MK_REMEDY_DIVISION:
      return _ ("It can be done with all four operators.");
    case MK_REMEDY_DIVISION_AND_FRACTIONS:
      return _ ("It can be done with all four operators and fractions.");
    case MK_REMEDY_NONE:
    default:
      return NULL;
    }
}
