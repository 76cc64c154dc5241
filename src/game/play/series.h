/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rounds played in a row in one mode, which may end after so many hands or seconds. */
#pragma once

#include "game/play/round.h"

#define MK_SKIP_SECONDS 10

/* As many as a sprint has time for. */
#define MK_MAX_SKIPPED 18

typedef struct
{
  MkMode mode;
  MkTechnique technique; /* of a lesson */
  int n_played;          /* towards its length */
  int n_won;
  int n_won_cleanly;
  int to_beat;           /* the best sprint before this one */
  MkStopwatch stopwatch; /* runs while a round does */
  int n_skipped;
  MkExpression skipped[MK_MAX_SKIPPED]; /* the answers to those that were forgiven */
} MkSeries;

/* Takes a round that is over. Returns it as it is to be recorded. */
MkResult mk_series_add (MkSeries *self, const MkRound *round);
gboolean mk_series_is_over (const MkSeries *self);
MkMedal mk_series_get_medal (const MkSeries *self);

/* For one with a time limit. */
gint64 mk_series_get_ms_left (const MkSeries *self);
MkLevel mk_series_get_level (const MkSeries *self);
