/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/targets.h"

#include "solver/solver.h"

gboolean
mk_map_targets (const MkHand *hand, const MkRules *rules, int from, int to, MkTargetFunc found,
                gpointer data, const MkStop *stop)
{
  g_autoptr (MkSolver) solver = mk_solver_new (hand, rules, stop);

  for (int target = from; target <= to; target++)
    {
      const MkSolvability solvability = mk_solver_try (solver, target);

      if (solvability == MK_STOPPED)
        return FALSE;
      found (target, solvability == MK_SOLVABLE, data);
    }
  return TRUE;
}
