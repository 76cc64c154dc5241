#include "game/hint.h"

#include "core/notation.h"
#include "core/solver.h"

#include <glib/gi18n.h>

MkPosition
mk_round_get_position (const MkRound *round)
{
  MkPosition position = { .puzzle = mk_round_get_deal (round)->puzzle };

  for (int slot = 0; slot < MK_MAX_CARDS; slot++)
    if (mk_round_get_slot (round, slot) != NULL)
      position.values[position.n_values++] = mk_round_get_slot (round, slot)->value;
  return position;
}

static void
replace_indexes (MkExpression *expression, const MkFraction *values)
{
  if (expression->op == MK_OP_NONE)
    {
      expression->value = values[expression->value.num];
      return;
    }
  replace_indexes (expression->left, values);
  replace_indexes (expression->right, values);
}

static const MkExpression *
find_first_step (const MkExpression *expression)
{
  if (expression->left->op != MK_OP_NONE)
    return find_first_step (expression->left);
  return expression->right->op != MK_OP_NONE ? find_first_step (expression->right) : expression;
}

static char *
describe (const MkExpression *solution, MkHintStage stage)
{
  g_autofree char *target = mk_notation_value (solution->value);
  g_autofree char *step = NULL;
  const MkExpression *first;

  if (stage == MK_HINT_POSSIBLE)
    return g_strdup (_ ("It can be done from here. Keep going!"));
  if (solution->op == MK_OP_NONE)
    return g_strdup_printf (_ ("%s is already on the table. Pick it."), target);

  if (stage == MK_HINT_LAST_STEP)
    {
      step = mk_notation_last_step (solution);
      if (step == NULL)
        return g_strdup_printf (_ ("Keep the %s, and make 0 or 1 from the other cards."), target);
      /* Translators: %s is a step such as “3 × 8”. */
      return g_strdup_printf (_ ("Aim for %s."), step);
    }
  first = find_first_step (solution);
  step = mk_notation_operation (first->left->value, first->op, first->right->value);
  /* Translators: %s is a step such as “8 ÷ 3”. */
  return g_strdup_printf (_ ("Try %s next."), step);
}

char *
mk_hint (const MkPosition *position, MkHintStage stage, const MkStop *stop)
{
  const MkPuzzle *puzzle = &position->puzzle;
  g_autoptr (MkSolutions) solutions =
      mk_solve_values (position->values, position->n_values, puzzle->target, &puzzle->rules, stop);
  g_autoptr (MkExpression) easiest = NULL;
  char text[MK_SOLUTION_SIZE];

  if (solutions == NULL)
    return NULL;
  if (mk_solutions_get_count (solutions) == 0)
    return g_strdup (position->n_values == puzzle->hand.n_cards
                         ? _ ("This hand has no solution.")
                         : _ ("It cannot be done from here. Undo a move."));

  mk_solutions_write (solutions, 0, text);
  easiest = mk_expression_parse (text, NULL);
  replace_indexes (easiest, position->values);
  mk_expression_evaluate (easiest);
  return describe (easiest, stage);
}
