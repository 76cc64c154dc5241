/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a worker is asked about a board. The functions are for an MkJobKind. */
#pragma once

#include "game/board/hint.h"
#include "game/board/judge.h"

typedef struct
{
  MkBoard board;
  MkHintKind stage;
  MkTechnique technique;
  char *answer; /* NULL for the claim that there is no solution */
} MkBoardWork;

MkBoardWork *mk_board_work_new (const MkBoard *board, MkHintKind stage, MkTechnique technique,
                                const char *answer);
void mk_board_work_free (gpointer question);

/* These return an MkHint and an MkJudgement. */
gpointer mk_board_work_hint (gpointer question, const MkStop *stop, GError **error);
gpointer mk_board_work_judge (gpointer question, const MkStop *stop, GError **error);

/* FALSE for a slip of the fingers. */
static inline gboolean
mk_judgement_is_a_try (const MkJudgement *judgement)
{
  return judgement->verdict != MK_VERDICT_SYNTAX && judgement->verdict != MK_VERDICT_TOO_LONG;
}
