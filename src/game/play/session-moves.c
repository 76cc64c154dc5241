/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/board/board-work.h"
#include "game/board/guide.h"
#include "game/play/session-private.h"

/* A hint or a verdict that is still on its way would be about another table. */
static gboolean
begin_move (MkSession *self)
{
  mk_session_check_time (self);
  if (!mk_session_is_playing (self))
    return FALSE;
  mk_job_cancel (&self->job);
  return TRUE;
}

static void
end_move (MkSession *self, MkEvent event)
{
  if (self->state.sitting.round.is_over)
    {
      mk_session_record_round (self);
      event = MK_EVENT_ROUND_OVER;
    }
  mk_session_announce (self, event);
}

static MkEvent
name_change (const MkBoard *before, const MkBoard *after)
{
  if (after->n_moves == before->n_moves)
    return MK_EVENT_PICK;
  if (after->n_moves < before->n_moves)
    return MK_EVENT_TAKE_BACK;
  return mk_board_is_down_to_one (after) ? MK_EVENT_WRONG_TOTAL : MK_EVENT_MERGE;
}

/* @board is a copy of the round's, on which something was tried. */
static void
take_board (MkSession *self, const MkBoard *board, MkRefusal refusal)
{
  MkRound *round = &self->state.sitting.round;
  const MkEvent event = name_change (&round->board, board);

  self->state.refusal = refusal;
  if (refusal.fault != MK_FAULT_NONE)
    end_move (self, MK_EVENT_REFUSAL);
  else if (mk_sitting_is_guided (&self->state.sitting)
           && !mk_guide_is_followed (board, &round->answer.sum))
    {
      mk_board_drop_picks (&round->board);
      end_move (self, MK_EVENT_OFF_GUIDE);
    }
  else
    {
      if (event != MK_EVENT_PICK)
        {
          self->state.has_hint = FALSE;
          self->next_hint = MK_HINT_POSSIBLE;
        }
      mk_round_take_board (round, board);
      end_move (self, event);
    }
}

void
mk_session_pick_slot (MkSession *self, int slot)
{
  MkBoard board = self->state.sitting.round.board;

  if (begin_move (self))
    take_board (self, &board, mk_board_pick_slot (&board, slot));
}

void
mk_session_pick_op (MkSession *self, MkOp op)
{
  MkBoard board = self->state.sitting.round.board;

  if (!begin_move (self))
    return;
  if (board.picked_slot == MK_NO_SLOT)
    end_move (self, MK_EVENT_NO_CARD_PICKED);
  else
    take_board (self, &board, mk_board_pick_op (&board, op));
}

void
mk_session_pair (MkSession *self, int from, int to)
{
  MkBoard board = self->state.sitting.round.board;

  if (!begin_move (self))
    return;
  mk_board_pair (&board, from, to);
  take_board (self, &board, (MkRefusal){ 0 });
}

static void
take_back (MkSession *self, void (*change) (MkBoard *board))
{
  MkBoard board = self->state.sitting.round.board;

  if (!begin_move (self))
    return;
  change (&board);
  take_board (self, &board, (MkRefusal){ 0 });
}

void
mk_session_undo (MkSession *self)
{
  take_back (self, mk_board_undo);
}

void
mk_session_restart (MkSession *self)
{
  take_back (self, mk_board_restart);
}

void
mk_session_show_answer (MkSession *self)
{
  MkRound *round = &self->state.sitting.round;

  if (!begin_move (self))
    return;
  mk_board_restart (&round->board);
  mk_round_end (round, MK_OUTCOME_SHOWN);
  end_move (self, MK_EVENT_ROUND_OVER);
}

/* What takes the solver */

static void
ask (MkSession *self, const MkJobKind *kind, const char *answer)
{
  const MkRound *round = &self->state.sitting.round;

  if (begin_move (self))
    mk_job_start (
        &self->job, kind, self,
        mk_board_work_new (&round->board, self->next_hint, round->answer.technique, answer));
}

static void
on_hinted (gpointer owner, gpointer result, const GError *error)
{
  MkSession *self = owner;
  g_autofree MkHint *hint = result;

  mk_round_take_hint (&self->state.sitting.round, hint);
  self->state.has_hint = TRUE;
  self->state.hint = *hint;
  self->next_hint = MIN (self->next_hint + 1, MK_HINT_NEXT_MOVE);
  mk_session_announce (self, MK_EVENT_HINT);
}

void
mk_session_hint (MkSession *self)
{
  static const MkJobKind hinting = { mk_board_work_hint, mk_board_work_free, g_free, on_hinted,
                                     NULL };
  const MkSitting *sitting = &self->state.sitting;

  if (!mk_sitting_offers_help (sitting))
    return;
  if (sitting->round.board.n_moves == 0 && !mk_sitting_is_in_doubt (sitting))
    self->next_hint = MAX (self->next_hint, MK_HINT_IDEA);
  ask (self, &hinting, NULL);
}

static void
on_judged (gpointer owner, gpointer judgement, const GError *error)
{
  MkSession *self = owner;

  g_clear_pointer (&self->state.judgement, mk_judgement_free);
  self->state.judgement = judgement;
  mk_round_take_judgement (&self->state.sitting.round, judgement);
  end_move (self, MK_EVENT_WRONG_ANSWER);
}

static const MkJobKind judging = { mk_board_work_judge, mk_board_work_free,
                                   (GDestroyNotify) mk_judgement_free, on_judged, NULL };

void
mk_session_answer (MkSession *self, const char *text)
{
  g_return_if_fail (text != NULL);
  ask (self, &judging, text);
}

void
mk_session_call_no_solution (MkSession *self)
{
  ask (self, &judging, NULL);
}
