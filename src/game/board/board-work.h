/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a worker is asked about a board. The functions are for an MkJobKind. */
#pragma once

#include "game/board/hint.h"
#include "game/board/judge.h"
#include "game/board/ways.h"

/* Each function says which fields it takes, beside the board. */
typedef struct
{
  MkBoard board;
  MkHintKind kind;
  MkTechnique technique;
  const char *answer;
  MkWays ways;
} MkBoardWork;

/* Copies @work, and its answer. */
MkBoardWork *mk_board_work_new (const MkBoardWork *work);
void mk_board_work_free (gpointer work);

/* From the kind and the technique to an MkHint. */
gpointer mk_board_work_hint (gpointer work, const MkStop *stop, GError **error);

/* From the answer, or NULL for the claim that there is none, to an MkJudgement. */
gpointer mk_board_work_judge (gpointer work, const MkStop *stop, GError **error);

/* From the ways to an MkWays that has the sum with which the board is won. */
gpointer mk_board_work_sort (gpointer work, const MkStop *stop, GError **error);

/* FALSE for a slip of the fingers. */
static inline gboolean
mk_judgement_is_a_try (const MkJudgement *judgement)
{
  return judgement->verdict != MK_VERDICT_SYNTAX && judgement->verdict != MK_VERDICT_TOO_LONG;
}
