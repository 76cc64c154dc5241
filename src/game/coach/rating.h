/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An Elo-style estimate of skill, on the scale of MkDifficulty. docs/coach.md explains it. */
#pragma once

#include "solver/technique.h"

typedef struct
{
  double value; /* the difficulty of hands that the player wins three times in four */
  guint n_rounds;
} MkRating;

MkRating mk_rating_initial (void);

/* The chance of winning a hand of this @difficulty. */
double mk_rating_expect (const MkRating *self, int difficulty);

/* @weight is from 0 to 1. */
void mk_rating_enter (MkRating *self, int difficulty, gboolean won, double weight);

/* How far below the rating to aim, after one more "For you" hand. It starts at 0, and makes up for
 * whatever the rating gets wrong about a player. */
double mk_slack_after (double slack, gboolean won);

/* How many ways a hand with these @techniques leaves to choose from; at least 1. Cancelling comes
 * beside another technique, so it is no way of its own. */
int mk_count_ways (const MkTechniques *techniques);

/* Running evidence that a player is much worse at one technique than the rating says. It starts
 * zeroed. */
typedef struct
{
  double evidence;
  gboolean is_weak;
} MkDoubt;

/* Weighs a round that @rating has not seen yet. The hand had @n_ways techniques to choose from.
 * @weight is from 0 to 1. */
void mk_doubt_enter (MkDoubt *self, const MkRating *rating, int difficulty, int n_ways,
                     gboolean won, double weight);

/* From 0 for no sign of a weakness to 1 for one that is worth looking into. */
double mk_doubt_get_suspicion (const MkDoubt *self);
