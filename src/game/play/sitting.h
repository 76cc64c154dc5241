/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where one player is. A plain value, which waits while another player has a turn. */
#pragma once

#include "game/coach/mode.h"
#include "game/play/round.h"
#include "game/play/series.h"

typedef enum
{
  MK_PHASE_DEALING,
  MK_PHASE_NO_DEAL,
  MK_PHASE_READY, /* a sprint waits to be started */
  MK_PHASE_ROUND, /* which may be over */
  MK_PHASE_END,   /* of a drill or a sprint, or of the misses to review */
} MkPhase;

/* Only a round of the game itself counts for the records. */
typedef enum
{
  MK_PURPOSE_GAME,
  MK_PURPOSE_TUTORIAL,
  MK_PURPOSE_LESSON,
  MK_PURPOSE_THIS_HAND,
} MkPurpose;

typedef struct
{
  MkPlayChoice game;
  MkPhase phase;
  MkPurpose purpose;
  MkRound round; /* in MK_PHASE_ROUND */
  MkSeries series;
  int n_stars; /* one for each win since the app was opened */
  gboolean is_best_time;
  int sprint_to_beat;
  gboolean reviews_early;
  gboolean has_peeked; /* at the round's solutions, while it was waiting */
} MkSitting;

gboolean mk_sitting_has_live_round (const MkSitting *self);

/* Whether it has put the game aside for a moment. */
gboolean mk_sitting_is_detour (const MkSitting *self);

/* In the tutorial and in a lesson, only the moves of the round's answer are taken. */
gboolean mk_sitting_is_guided (const MkSitting *self);

/* Whether the player cannot be sure that the hand has a solution. */
gboolean mk_sitting_is_in_doubt (const MkSitting *self);

/* Whether hints and answers can be asked for. */
gboolean mk_sitting_offers_help (const MkSitting *self);

/* Whether seeing the solutions of @puzzle would be cheating. */
gboolean mk_sitting_is_given_away (const MkSitting *self, const MkPuzzle *puzzle);

/* They run only in a live round that is being watched. */
void mk_sitting_run_stopwatches (MkSitting *self, gboolean is_watched);
