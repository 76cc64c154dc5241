/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/dealing/answer-key.h"

#include "solver/solver.h"

gboolean
mk_answer_key_find (const MkPuzzle *puzzle, MkTechnique technique, const MkManner *manner,
                    MkAnswerKey *key, const MkStop *stop)
{
  g_autoptr (MkSolutions) solutions = mk_solve (puzzle, stop);
  MkDeal deal = { *puzzle };

  if (solutions == NULL)
    return FALSE;
  mk_deal_describe (&deal, solutions, technique, manner);
  *key = (MkAnswerKey){ deal.easiest };
  if (deal.n_solutions < 2)
    return TRUE;

  const int first = mk_solutions_find (solutions, &key->answer.sum, stop);
  for (guint i = 0; i < deal.n_solutions && key->n_others < MK_MOST_OTHERS; i++)
    if ((int) i != first)
      key->others[key->n_others++] = mk_solutions_get (solutions, i);
  return !mk_stop_requested (stop);
}
