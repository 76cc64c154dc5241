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

typedef struct
{
  int count;
  MkExpression operands[MK_MAX_CARDS];
  MkOp ops[MK_MAX_CARDS]; /* after each */
} Row;

static void
write_row (Row *row, MkExpression sum)
{
  if (mk_expression_get_op (&sum) == MK_OP_NONE)
    {
      row->operands[row->count++] = sum;
      return;
    }
  write_row (row, mk_expression_get_left (&sum));
  row->ops[row->count - 1] = mk_expression_get_op (&sum);
  write_row (row, mk_expression_get_right (&sum));
}

/* Takes the operators of @row in every order. */
static gboolean
can_be_bracketed (const Row *row, const MkPuzzle *puzzle)
{
  MkStep culprit;

  for (int i = 0; i + 1 < row->count; i++)
    {
      Row shorter = *row;

      shorter.operands[i] =
          mk_expression_join (&row->operands[i], row->ops[i], &row->operands[i + 1]);
      shorter.count--;
      for (int later = i; later < shorter.count; later++)
        {
          shorter.ops[later] = row->ops[later + 1];
          if (later > i)
            shorter.operands[later] = row->operands[later + 1];
        }
      if (mk_expression_check (&shorter.operands[i], &puzzle->rules, &culprit) == MK_FAULT_NONE
          && can_be_bracketed (&shorter, puzzle))
        return TRUE;
    }
  return row->count == 1
         && mk_fraction_equal (mk_expression_get_value (&row->operands[0]),
                               mk_fraction_whole (puzzle->target));
}

static gboolean
needs_brackets (const MkExpression *sum, const MkPuzzle *puzzle)
{
  Row row = { 0 };

  write_row (&row, *sum);
  return can_be_bracketed (&row, puzzle);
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
      if (reading.judgement.verdict == MK_VERDICT_WRONG_VALUE && answer->steps->len == 1
          && board->n_moves == 0 && needs_brackets (&reading.judgement.sum, &board->puzzle))
        reading.judgement.reason = MK_REASON_NEEDS_BRACKETS;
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
       spaces <= MK_SPACE_IS_IN_NUMBER && best.judgement.verdict != MK_VERDICT_CORRECT; spaces++)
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
  g_return_val_if_fail (mk_puzzle_is_valid (puzzle), NULL);
  const MkSolvability solvability = mk_solvability_of (puzzle, stop);
  if (solvability == MK_STOPPED)
    return NULL;
  return judgement_new (
      (MkJudgement){ solvability == MK_SOLVABLE ? MK_VERDICT_SOLVABLE : MK_VERDICT_CORRECT },
      puzzle);
}

MkJudgement *
mk_judge_on_board (const MkBoard *board, const char *answer, const MkStop *stop)
{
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
  const MkBoard board = mk_board_new (puzzle);

  return mk_judge_on_board (&board, answer, stop);
}
