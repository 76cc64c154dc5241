/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/hint.h"

#include "solver/solver.h"

/* In the solutions here, a "card" is the index of a piece on the table. */
typedef struct
{
  int count;
  int slots[MK_MAX_CARDS];
  MkExpression pieces[MK_MAX_CARDS];
  MkFraction values[MK_MAX_CARDS];
} Pieces;

static Pieces
gather_pieces (const MkBoard *board)
{
  Pieces table = { 0 };

  for (int slot = 0; slot < MK_MAX_CARDS; slot++)
    if (mk_board_has_card (board, slot))
      {
        table.slots[table.count] = slot;
        table.pieces[table.count] = board->slots[slot];
        table.values[table.count++] = mk_expression_get_value (&board->slots[slot]);
      }
  return table;
}

static guint
slots_of (const Pieces *table, const MkExpression *part)
{
  const MkHand indexes = mk_expression_get_cards (part);
  guint slots = 0;

  for (int i = 0; i < indexes.n_cards; i++)
    slots |= 1U << table->slots[indexes.cards[i]];
  return slots;
}

static void
aim_at (MkHint *hint, const Pieces *table, const MkExpression *sum, int step)
{
  const MkExpression part = mk_expression_get_part (sum, step);
  const MkExpression left = mk_expression_get_left (&part);
  const MkExpression made = mk_expression_substitute (&part, table->pieces);
  const MkSteps steps = mk_expression_get_steps (&made);

  hint->step = steps.at[steps.count - 1];
  hint->slots = slots_of (table, &part);
  hint->n_left = mk_expression_count_steps (&left) + 1;
  hint->n_right = mk_expression_count_steps (&part) + 1 - hint->n_left;
  if (part.n_terms == 3)
    hint->move = (MkMove){ table->slots[part.terms[0].card], hint->step.op,
                           table->slots[part.terms[1].card] };
}

gboolean
mk_hint_find (const MkBoard *board, MkHintKind stage, MkHint *hint, const MkStop *stop)
{
  const Pieces table = gather_pieces (board);
  g_autoptr (MkSolutions) solutions = NULL;
  MkExpression sum;

  g_return_val_if_fail (stage <= MK_HINT_NEXT_MOVE, FALSE);
  solutions =
      mk_solve_values (table.values, table.count, board->puzzle.target, &board->puzzle.rules, stop);
  if (solutions == NULL)
    return FALSE;
  *hint = (MkHint){ .kind = stage };
  if (mk_solutions_get_count (solutions) == 0)
    {
      hint->kind = board->n_moves == 0 ? MK_HINT_NO_SOLUTION : MK_HINT_DEAD_END;
      return TRUE;
    }

  sum = mk_solutions_get (solutions, 0);
  if (stage != MK_HINT_POSSIBLE && sum.n_terms == 1)
    *hint = (MkHint){ .kind = MK_HINT_PICK_TARGET, .slots = slots_of (&table, &sum) };
  else if (stage != MK_HINT_POSSIBLE)
    aim_at (hint, &table, &sum, stage == MK_HINT_IDEA ? mk_expression_count_steps (&sum) - 1 : 0);
  return TRUE;
}
