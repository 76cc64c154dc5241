/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rounds played in a row in one game. A drill and a sprint come to an end; the rest go on. */
#pragma once

#include "game/coach/result.h"
#include "system/clock.h"

#define MK_SPRINT_MINUTES 3
#define MK_SKIP_SECONDS 10

typedef struct
{
  MkMode mode;
  int n_played;
  int n_won;
  int n_won_cleanly;
  MkStopwatch stopwatch; /* runs while a round does */
} MkSeries;

MkSeries mk_series_new (MkMode mode, const MkClock *clock);

/* Also fills in the score of @result. */
void mk_series_add (MkSeries *self, MkResult *result);

gboolean mk_series_is_over (const MkSeries *self);

/* For a drill that is over. */
int mk_series_count_stars (const MkSeries *self);

/* For a sprint. */
gint64 mk_series_get_ms_left (const MkSeries *self);
MkLevel mk_series_get_level (const MkSeries *self);
