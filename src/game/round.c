/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/round.h"

MkRound
mk_round_new (const MkDeal *deal, const MkClock *clock)
{
  return (MkRound){ .deal = *deal,
                    .board = mk_board_new (&deal->puzzle),
                    .stopwatch = mk_stopwatch_new (clock) };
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
mk_round_follow_board (MkRound *self)
{
  const MkBoard *board = &self->board;

  self->was_touched = TRUE;
  if (!mk_board_is_won (board))
    return;
  self->sum = board->slots[board->picked_slot];
  mk_round_end (self, MK_OUTCOME_WON);
}

void
mk_round_take_judgement (MkRound *self, const MkJudgement *judgement)
{
  const MkExpression *sum = &judgement->sum;

  self->was_touched = TRUE;
  /* Hearing that the hand can be done is the first hint. */
  if (judgement->verdict == MK_VERDICT_SOLVABLE)
    self->n_hints = MAX (self->n_hints, 1);
  if (judgement->verdict != MK_VERDICT_CORRECT)
    {
      /* A slip of the fingers is no try. */
      self->n_wrong_tries +=
          judgement->verdict != MK_VERDICT_SYNTAX && judgement->verdict != MK_VERDICT_TOO_LONG;
      return;
    }
  self->sum = *sum;
  self->board = mk_board_after (&self->deal.puzzle, sum, mk_expression_count_steps (sum));
  mk_round_end (self, MK_OUTCOME_WON);
}

MkResult
mk_round_get_result (const MkRound *self, MkMode mode)
{
  const MkClock *clock = self->stopwatch.clock;

  g_return_val_if_fail (self->is_over, (MkResult){ 0 });
  return (MkResult){
    .date = clock->read_date (clock->data),
    .puzzle = self->deal.puzzle,
    .mode = mode,
    .outcome = self->outcome,
    .time_ms = (guint32) MIN (mk_stopwatch_get_ms (&self->stopwatch), G_MAXUINT32),
    .n_hints = self->n_hints,
    .n_wrong_tries = self->n_wrong_tries,
    .sum = self->sum,
    .is_solvable = self->deal.n_solutions > 0,
    .difficulty = self->deal.difficulty,
  };
}
