/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges a typed answer by working it out, never by looking it up in a list. */
#pragma once

#include "core/stop.h"
#include "game/board.h"

#define MK_MAX_ANSWER_BYTES 1024

/* The first that applies is given. */
typedef enum
{
  MK_VERDICT_TOO_LONG,
  MK_VERDICT_SYNTAX,
  MK_VERDICT_WRONG_CARDS,
  MK_VERDICT_DIVISION_BY_ZERO,
  MK_VERDICT_BREAKS_RULE,
  MK_VERDICT_WRONG_VALUE,
  MK_VERDICT_SOLVABLE,
  MK_VERDICT_CORRECT,
} MkVerdict;

typedef struct
{
  MkVerdict verdict;
  char *message;    /* a translated sentence */
  MkFraction value; /* for MK_VERDICT_WRONG_VALUE */
  MkExpression sum; /* for MK_VERDICT_CORRECT; empty for a claim that there is none */
} MkJudgement;

/* These three return NULL if they were stopped. @answer is any bytes. */
MkJudgement *mk_judge (const MkPuzzle *puzzle, const char *answer, const MkStop *stop);

/* The same for the puzzle of @board. */
MkJudgement *mk_judge_on_board (const MkBoard *board, const char *answer, const MkStop *stop);

/* Judges the claim that there is no solution. */
MkJudgement *mk_judge_no_solution (const MkPuzzle *puzzle, const MkStop *stop);

void mk_judgement_free (MkJudgement *self);

/* The name that scripts see, such as "wrong-value". */
const char *mk_verdict_name (MkVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkJudgement, mk_judgement_free)
