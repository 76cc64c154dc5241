/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An Elo-style estimate of skill, on the scale of MkDifficulty. docs/coach.md explains it. */
#pragma once

#include "game/dealing/request.h"

typedef struct
{
  double value; /* the difficulty of hands that the player wins three times in four */
  guint n_rounds;
} MkRating;

MkRating mk_rating_initial (const MkDealRequest *request);

/* The chance of winning a hand of this @difficulty. */
double mk_rating_expect (const MkRating *self, int difficulty);

/* @weight is from 0 to 1. */
void mk_rating_enter (MkRating *self, int difficulty, gboolean won, double weight);

/* How far below the rating to aim, after one more "For you" hand. It starts at 0, and makes up for
 * whatever the rating gets wrong about a player. */
double mk_slack_after (double slack, gboolean won);
