/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a worker is asked about a board. The functions are for an MkJobKind. */
#pragma once

#include "game/hint.h"
#include "game/judge.h"

typedef struct
{
  MkBoard board;
  MkHintKind stage;
  MkTechnique technique;
  char *answer; /* NULL for the claim that there is no solution */
} MkQuestion;

MkQuestion *mk_question_new (const MkBoard *board, MkHintKind stage, MkTechnique technique,
                             const char *answer);
void mk_question_free (gpointer question);

/* These return an MkHint and an MkJudgement. */
gpointer mk_question_hint (gpointer question, const MkStop *stop, GError **error);
gpointer mk_question_judge (gpointer question, const MkStop *stop, GError **error);

/* FALSE for a slip of the fingers. */
static inline gboolean
mk_judgement_is_a_try (const MkJudgement *judgement)
{
  return judgement->verdict != MK_VERDICT_SYNTAX && judgement->verdict != MK_VERDICT_TOO_LONG;
}
