/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An Elo-style estimate of skill, on the scale of MkDifficulty. docs/coach.md explains it. */
#pragma once

#include <glib.h>

typedef struct
{
  double value; /* the difficulty of hands that the player wins three times in four */
  guint n_rounds;
} MkRating;

MkRating mk_rating_initial (void);

/* The chance of winning a hand of this @difficulty. */
double mk_rating_expect (const MkRating *self, int difficulty);

void mk_rating_enter (MkRating *self, int difficulty, gboolean won);

/* Running evidence that a player is much worse at one technique than the rating says. It starts
 * zeroed. */
typedef struct
{
  double evidence;
  gboolean is_weak;
} MkDoubt;

/* Weighs a round that @rating has not seen yet. The hand had @n_ways techniques to choose from. */
void mk_doubt_enter (MkDoubt *self, const MkRating *rating, int difficulty, int n_ways,
                     gboolean won);

/* From 0 for no sign of a weakness to 1 for enough to name it. */
double mk_doubt_get_share (const MkDoubt *self);
