/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An Elo-style estimate of skill on the scale of MkDifficulty, and a test of whether a player is
 * much worse at one technique than that says. docs/coach.md explains both. */
#pragma once

#include "game/dealing/request.h"
#include "solver/technique.h"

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

/* It starts zeroed. */
typedef struct
{
  double evidence; /* negative once the player has shown the technique to be sound */
  gboolean is_weak;
} MkWeakness;

/* How many ways a hand with these @techniques leaves to choose from; at least 1. Cancelling comes
 * beside another technique, so it is no way of its own. */
int mk_count_ways (const MkTechniques *techniques);

/* What a weakness in one of a hand's @n_ways adds to its difficulty. */
double mk_weakness_handicap (int n_ways);

/* The evidence that a hand with one way is expected to give, if that way is weak. It is little for
 * a hand that would be won even so, and for one that would be lost anyway. */
double mk_weakness_expect_evidence (const MkRating *rating, int difficulty);

/* Weighs a round that @rating has not seen yet. The hand had @n_ways techniques to choose from.
 * @weight is from 0 to 1. */
void mk_weakness_enter (MkWeakness *self, const MkRating *rating, int difficulty, int n_ways,
                        gboolean won, double weight);

/* From 0 for no sign of a weakness to 1 for one that is worth looking into. */
double mk_weakness_get_suspicion (const MkWeakness *self);

/* How much more evidence is wanted: from 0 for a technique that is known to be sound or weak,
 * through about a half for an untried one, to 1. */
double mk_weakness_get_curiosity (const MkWeakness *self);
