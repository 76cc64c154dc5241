/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/board/guide.h"

static gboolean
holds (const MkBoard *board, int slot, MkFraction value)
{
  return mk_board_has_card (board, slot)
         && mk_fraction_equal (mk_expression_get_value (&board->slots[slot]), value);
}

static int
find_value (const MkBoard *board, MkFraction value, int but_not)
{
  for (int slot = 0; slot < MK_MAX_CARDS; slot++)
    if (slot != but_not && holds (board, slot, value))
      return slot;
  g_return_val_if_reached (MK_NO_SLOT);
}

/* The other operand of @step, if the card in @slot can come first in it. */
static gboolean
can_lead (const MkBoard *board, int slot, const MkStep *step, MkFraction *other)
{
  *other = holds (board, slot, step->left) ? step->right : step->left;
  return holds (board, slot, step->left)
         || (mk_operators[step->op].commutes && holds (board, slot, step->right));
}

gboolean
mk_guide_is_followed (const MkBoard *board, const MkExpression *sum)
{
  const MkSteps steps = mk_expression_get_steps (sum);
  MkBoard replay = mk_board_new (&board->puzzle);

  for (int i = 0; i < board->n_moves; i++)
    {
      const MkMove move = board->moves[i];
      MkFraction other;

      if (i == steps.count || move.op != steps.at[i].op
          || !can_lead (&replay, move.from, &steps.at[i], &other)
          || !holds (&replay, move.to, other))
        return FALSE;
      mk_board_move (&replay, move);
    }
  return TRUE;
}

MkGuide
mk_guide_next (const MkBoard *board, const MkExpression *sum)
{
  const MkSteps steps = mk_expression_get_steps (sum);
  MkGuide guide = { .slot = MK_NO_SLOT };
  MkFraction other;

  if (board->n_moves >= steps.count)
    {
      guide.slot = find_value (board, mk_expression_get_value (sum), MK_NO_SLOT);
      return guide;
    }
  guide.step = steps.at[board->n_moves];
  if (!can_lead (board, board->picked_slot, &guide.step, &other)
      || (board->partner_slot != MK_NO_SLOT && !holds (board, board->partner_slot, other)))
    guide.slot = find_value (board, guide.step.left, MK_NO_SLOT);
  else if (board->picked_op != guide.step.op)
    guide.op = guide.step.op;
  else
    guide.slot = find_value (board, other, board->picked_slot);
  return guide;
}
