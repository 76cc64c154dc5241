/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One hand being played, with its time, its hints and its wrong tries. A plain value. */
#pragma once

#include "game/board/board-work.h"
#include "game/coach/result.h"
#include "game/dealing/dealer.h"
#include "system/clock.h"

typedef struct
{
  MkDeal deal;
  MkBoard board;
  MkStopwatch stopwatch;
  int n_hints;
  int n_wrong_tries;
  gboolean was_touched;
  MkExplanation answer; /* the one to show: that of the last hint, or else the easiest */

  gboolean may_be_unsolvable; /* the player cannot be sure that there is a solution */

  gboolean is_over;
  MkOutcome outcome;
  MkExpression sum; /* the one that won; empty for a right call of "no solution" */
} MkRound;

/* Its stopwatch is not running yet. */
MkRound mk_round_new (const MkDeal *deal, const MkManner *manner, const MkClock *clock);

/* These are for a round that is not over, and may end it. */

/* Puts @board, which is the round's own after a pick, in its place. */
void mk_round_take_board (MkRound *self, const MkBoard *board);

void mk_round_take_hint (MkRound *self, const MkHint *hint);
void mk_round_take_judgement (MkRound *self, const MkJudgement *judgement);
void mk_round_end (MkRound *self, MkOutcome outcome);

/* For a round that is over. */
MkResult mk_round_get_result (const MkRound *self, MkMode mode);
