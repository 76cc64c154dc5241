/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/class/answer-key.h"

#include "solver/solver.h"

gboolean
mk_answer_key_find (const MkPuzzle *puzzle, MkTechnique technique, MkAnswerKey *key,
                    const MkStop *stop)
{
  g_autoptr (MkSolutions) solutions = mk_solve (puzzle, stop);
  MkExpression answer;
  guint count;

  if (solutions == NULL)
    return FALSE;
  count = mk_solutions_get_count (solutions);
  *key = (MkAnswerKey){ .answer.key_step = MK_NO_STEP };
  if (count == 0)
    return TRUE;
  if (technique.kind == MK_TECHNIQUE_NONE
      || !mk_solutions_explain_technique (solutions, technique, &key->answer))
    key->answer = mk_solutions_explain (solutions, 0);

  answer = mk_expression_sorted (&key->answer.sum);
  for (guint i = 0; i < count && key->n_others < (int) MIN (count - 1, MK_OTHERS_SHOWN); i++)
    {
      const MkExpression other = mk_solutions_get (solutions, i);
      const MkExpression sorted = mk_expression_sorted (&other);

      if (!mk_expression_equal (&sorted, &answer))
        key->others[key->n_others++] = other;
    }
  return TRUE;
}
