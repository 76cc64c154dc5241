/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A finished round, as one plain value. A player's history is a list of these. */
#pragma once

#include "solver/difficulty.h"
#include "solver/technique.h"

/* The ways to play. The first three are the MkLevels. */
typedef enum
{
  MK_MODE_EASY = MK_LEVEL_EASY,
  MK_MODE_MEDIUM = MK_LEVEL_MEDIUM,
  MK_MODE_HARD = MK_LEVEL_HARD,
  MK_MODE_FOR_YOU,
  MK_MODE_DRILL,
  MK_MODE_REVIEW,
  MK_MODE_SPRINT,
  MK_MODE_THIS_HAND, /* counts for no record */
  MK_N_MODES,
} MkMode;

typedef enum
{
  MK_OUTCOME_WON,
  MK_OUTCOME_SHOWN, /* the player asked for the answer */
  MK_OUTCOME_SKIPPED,
  MK_OUTCOME_LEFT,      /* for another game, which ends the streak but is no miss */
  MK_OUTCOME_TIMED_OUT, /* a sprint ended during the round, which is no miss */
  MK_N_OUTCOMES,
} MkOutcome;

/* A drill is this many hands, and earns one to MK_MAX_STARS stars. */
#define MK_DRILL_LENGTH 5
#define MK_MAX_STARS 3

typedef struct
{
  gint64 date; /* seconds since 1970 */
  MkPuzzle puzzle;
  MkMode mode;
  MkOutcome outcome;
  guint32 time_ms;
  int n_hints;
  int n_wrong_tries;
  MkExpression sum; /* the player's own; empty unless it won the round */

  /* What the solver said of the hand, so that reading a history solves nothing. */
  gboolean is_solvable;
  MkDifficulty difficulty;
  MkTechniques techniques;

  MkTechnique drilled; /* in a drill */
  int score; /* in a sprint, the hands won so far; on a drill's last round, its stars; otherwise 0
              */
} MkResult;

static inline gboolean
mk_result_is_clean_win (const MkResult *self)
{
  return self->outcome == MK_OUTCOME_WON && self->n_hints == 0;
}
