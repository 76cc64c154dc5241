/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/play/round.h"

MkRound
mk_round_new (const MkDeal *deal, const MkManner *manner, const MkClock *clock)
{
  MkRound self = { *deal, mk_board_new (&deal->puzzle), mk_stopwatch_new (clock),
                   .answer = deal->easiest };

  self.board.manner = *manner;
  return self;
}

void
mk_round_end (MkRound *self, MkOutcome outcome)
{
  g_return_if_fail (!self->is_over);
  self->is_over = TRUE;
  self->outcome = outcome;
  mk_stopwatch_set_running (&self->stopwatch, FALSE);
}

void
mk_round_take_board (MkRound *self, const MkBoard *board)
{
  const gboolean has_moved = board->n_moves > self->board.n_moves;

  self->board = *board;
  self->was_touched = TRUE;
  if (mk_board_is_won (board))
    {
      self->sum = board->slots[board->picked_slot];
      mk_round_end (self, MK_OUTCOME_WON);
    }
  else if (has_moved && mk_board_is_down_to_one (board))
    self->n_wrong_tries++;
}

void
mk_round_take_hint (MkRound *self, const MkHint *hint)
{
  self->was_touched = TRUE;
  self->n_hints++;
  if (!mk_expression_is_empty (&hint->plan.sum))
    self->answer = hint->plan;
}

void
mk_round_take_judgement (MkRound *self, const MkJudgement *judgement)
{
  const MkExpression *sum = &judgement->sum;
  const MkManner manner = self->board.manner;

  self->was_touched = TRUE;
  /* Hearing that the hand can be done is the first hint. */
  if (judgement->verdict == MK_VERDICT_SOLVABLE)
    self->n_hints = MAX (self->n_hints, 1);
  if (judgement->verdict != MK_VERDICT_CORRECT)
    {
      self->n_wrong_tries += mk_judgement_is_a_try (judgement);
      return;
    }
  self->sum = *sum;
  self->board = mk_board_after (&self->deal.puzzle, sum, mk_expression_count_steps (sum));
  self->board.manner = manner;
  mk_round_end (self, MK_OUTCOME_WON);
}

MkResult
mk_round_get_result (const MkRound *self, MkMode mode)
{
  g_return_val_if_fail (self->is_over, (MkResult){ 0 });
  return (MkResult){
    .date = mk_clock_get_date (self->stopwatch.clock),
    .puzzle = self->deal.puzzle,
    .mode = mode,
    .outcome = self->outcome,
    .time_ms = (guint32) MIN (mk_stopwatch_get_ms (&self->stopwatch), G_MAXUINT32),
    .n_hints = self->n_hints,
    .n_wrong_tries = self->n_wrong_tries,
    .sum = self->sum,
    .is_solvable = self->deal.n_solutions > 0,
    .difficulty = self->deal.difficulty,
    .techniques = self->deal.techniques,
  };
}
