/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/board/judge.h"

#include "game/board/readings.h"
#include "solver/solver.h"

#include <string.h>

static MkJudgement *
judgement_new (MkJudgement judgement, const MkPuzzle *puzzle)
{
  judgement.target = puzzle->target;
  return g_memdup2 (&judgement, sizeof judgement);
}

void
mk_judgement_free (MkJudgement *self)
{
  g_free (self);
}

const char *
mk_verdict_name (MkVerdict verdict)
{
  static const char *const names[] = {
    [MK_VERDICT_TOO_LONG] = "too-long",
    [MK_VERDICT_SYNTAX] = "syntax",
    [MK_VERDICT_WRONG_STEP] = "wrong-step",
    [MK_VERDICT_WRONG_CARDS] = "wrong-cards",
    [MK_VERDICT_DIVISION_BY_ZERO] = "division-by-zero",
    [MK_VERDICT_BREAKS_RULE] = "breaks-rule",
    [MK_VERDICT_WRONG_VALUE] = "wrong-value",
    [MK_VERDICT_SOLVABLE] = "solvable",
    [MK_VERDICT_CORRECT] = "correct",
  };

  g_return_val_if_fail (verdict < G_N_ELEMENTS (names), "");
  return names[verdict];
}

/* A minus or a decimal point has a place only where there is a card for it. */
static MkSumSyntax
get_syntax (const MkBoard *board)
{
  MkSumSyntax syntax = { .powers = board->puzzle.rules.powers };

  for (int slot = 0; slot < MK_MAX_CARDS; slot++)
    if (mk_board_has_card (board, slot))
      {
        const MkFraction value = mk_expression_get_value (&board->slots[slot]);

        syntax.signs |= value.num < 0;
        syntax.decimals |= !mk_fraction_is_whole (value);
      }
  return syntax;
}

/* Replaces @best if this way to read @text is better. */
static void
try_reading (const MkBoard *board, const char *text, MkSpaceReading spaces, MkReading *best)
{
  MkReading reading = { .judgement.reason = MK_REASON_SLIP };
  MkSlip *slip = &reading.judgement.slip;
  g_autoptr (MkWrittenAnswer) answer =
      mk_written_answer_parse (text, get_syntax (board), spaces, slip);

  if (answer == NULL)
    reading.judgement.verdict =
        slip->kind == MK_SLIP_TOO_DEEP ? MK_VERDICT_TOO_LONG : MK_VERDICT_SYNTAX;
  else
    {
      reading = mk_reading_find_best (answer, board);
      if (reading.judgement.verdict == MK_VERDICT_CORRECT && answer->has_stated
          && !mk_fraction_equal (answer->stated, reading.judgement.value))
        reading.judgement.reason = MK_REASON_WRONG_NUMBER_STATED;
    }
  if (mk_reading_is_better (&reading, best))
    *best = reading;
}

static MkJudgement
judge_sums (const MkBoard *board, const char *text)
{
  MkReading best = { .n_matched = -1 };
  MkBoard as_dealt = *board;

  mk_board_restart (&as_dealt);
  for (MkSpaceReading spaces = MK_SPACE_ENDS_STEP;
       spaces <= MK_SPACE_IS_IN_SUM && best.judgement.verdict != MK_VERDICT_CORRECT; spaces++)
    {
      try_reading (board, text, spaces, &best);
      if (board->n_moves > 0)
        try_reading (&as_dealt, text, spaces, &best);
    }
  if (best.judgement.reason == MK_REASON_WRONG_NUMBER_STATED)
    best.judgement.verdict = MK_VERDICT_SYNTAX;
  return best.judgement;
}

MkJudgement *
mk_judge_no_solution (const MkPuzzle *puzzle, const MkStop *stop)
{
  MkSolvability solvability;

  g_return_val_if_fail (mk_puzzle_is_valid (puzzle), NULL);
  solvability = mk_solvability_of (puzzle, stop);
  if (solvability == MK_STOPPED)
    return NULL;
  return judgement_new (
      (MkJudgement){ solvability == MK_SOLVABLE ? MK_VERDICT_SOLVABLE : MK_VERDICT_CORRECT },
      puzzle);
}

MkJudgement *
mk_judge_on_board (const MkBoard *board, const char *answer, const MkStop *stop)
{
  g_return_val_if_fail (board != NULL && answer != NULL, NULL);

  if (strlen (answer) > MK_MAX_ANSWER_BYTES)
    return judgement_new ((MkJudgement){ MK_VERDICT_TOO_LONG, .reason = MK_REASON_TOO_MANY_BYTES },
                          &board->puzzle);
  if (!g_utf8_validate (answer, -1, NULL))
    return judgement_new ((MkJudgement){ MK_VERDICT_SYNTAX, .reason = MK_REASON_NOT_UTF8 },
                          &board->puzzle);
  if (mk_answer_claims_no_solution (answer))
    return mk_judge_no_solution (&board->puzzle, stop);
  return judgement_new (judge_sums (board, answer), &board->puzzle);
}

MkJudgement *
mk_judge (const MkPuzzle *puzzle, const char *answer, const MkStop *stop)
{
  MkBoard board;

  g_return_val_if_fail (mk_puzzle_is_valid (puzzle), NULL);
  board = mk_board_new (puzzle);
  return mk_judge_on_board (&board, answer, stop);
}
