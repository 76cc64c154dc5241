/* Judges a typed answer by working it out, never by looking it up in a list. */
#pragma once

#include "core/puzzle.h"
#include "core/stop.h"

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
  char *sum;        /* a correct sum in ASCII; NULL for a correct claim that there is none */
} MkJudgement;

/* @answer is any bytes. A claim that there is no solution takes a search, which is what @stop is
 * for; once stopped, the result means nothing. */
MkJudgement *mk_judge (const MkPuzzle *puzzle, const char *answer, const MkStop *stop);

void mk_judgement_free (MkJudgement *self);

/* The name that scripts see, such as "wrong-value". */
const char *mk_verdict_name (MkVerdict verdict);

/* Returns a translated sentence if @rules forbid the step, or NULL. */
char *mk_judge_step (const MkRules *rules, MkFraction left, MkOp op, MkFraction right,
                     MkFraction result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkJudgement, mk_judgement_free)
