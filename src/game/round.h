/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One hand being played, with its time, its hints and its wrong tries. A plain value. */
#pragma once

#include "game/dealer.h"
#include "game/hint.h"
#include "game/judge.h"
#include "game/result.h"
#include "game/stopwatch.h"

typedef struct
{
  MkDeal deal;
  MkBoard board;
  MkStopwatch stopwatch;
  int n_hints;
  int n_wrong_tries;
  gboolean was_touched;

  gboolean is_over;
  MkOutcome outcome;
  MkExpression sum; /* the one that won; empty for a right call of "no solution" */
} MkRound;

/* Its stopwatch is not running yet. */
MkRound mk_round_new (const MkDeal *deal, const MkClock *clock);

/* These are for a round that is not over, and may end it. */

/* Takes the outcome of a pick or a move on the round's board. */
void mk_round_follow_board (MkRound *self);

void mk_round_take_judgement (MkRound *self, const MkJudgement *judgement);
void mk_round_end (MkRound *self, MkOutcome outcome);

/* For a round that is over. */
MkResult mk_round_get_result (const MkRound *self, MkMode mode);
