/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "wording/playing.h"

#include "wording/judging.h"

#include <glib/gi18n.h>

char *
mk_word_hint (const MkHint *hint, const MkBoard *board)
{
  g_autofree char *target = mk_notation_number (board->puzzle.target);
  g_autofree char *step =
      hint->step.op != MK_OP_NONE ? mk_notation_operation (&hint->step, MK_POWERS_RAISED) : NULL;

  switch (hint->kind)
    {
    case MK_HINT_POSSIBLE:
      return g_strdup (_ ("It can be done from here. Keep going!"));
    case MK_HINT_IDEA:
      return g_strdup_printf (_ ("Aim for %s."), step);
    case MK_HINT_NEXT_MOVE:
      return g_strdup_printf (_ ("Try %s next."), step);
    case MK_HINT_PICK_TARGET:
      return g_strdup_printf (_ ("%s is already on the table. Pick it."), target);
    case MK_HINT_DEAD_END:
      return g_strdup (_ ("It cannot be done from here. Undo a move."));
    case MK_HINT_NO_SOLUTION:
    default:
      return g_strdup (_ ("This hand has no solution."));
    }
}

char *
mk_word_session (const MkSessionState *state)
{
  const MkBoard *board = &state->round.board;
  g_autofree char *total = NULL;

  switch (state->remark)
    {
    case MK_REMARK_DEALING:
      return g_strdup (_ ("Dealing…"));
    case MK_REMARK_NO_DEAL:
      return g_strdup (state->deal_error->message);
    case MK_REMARK_PICK_A_CARD_FIRST:
      return g_strdup (_ ("Pick a card first, then an operator."));
    case MK_REMARK_REFUSAL:
      return mk_word_refusal (&state->refusal, MK_POWERS_RAISED);
    case MK_REMARK_WRONG_TOTAL:
      total = mk_notation_value (mk_expression_get_value (&board->slots[board->picked_slot]));
      return g_strdup_printf (_ ("That makes %s. Undo a move and try another way."), total);
    case MK_REMARK_JUDGEMENT:
      return mk_word_judgement (state->judgement, MK_POWERS_RAISED);
    case MK_REMARK_NONE:
    default:
      break;
    }
  if (!state->has_round)
    return NULL;
  if (state->has_hint)
    return mk_word_hint (&state->hint, board);
  if (board->picked_slot == MK_NO_SLOT)
    return g_strdup (_ ("Pick a card, an operator, and another card."));
  return g_strdup (board->picked_op == MK_OP_NONE ? _ ("Pick an operator.")
                                                  : _ ("Pick another card."));
}
