/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/rating.h"

#include <math.h>

/* These constants were chosen with the pupils of tests/logic/test-pupils.c. */

#define INITIAL_RATING 3400
#define ODDS_AT_RATING 3.0

/* A hand that is this much harder divides the odds of a win by e. */
#define SPREAD 300.0

/* The step shrinks with each round, from the first to the settled one. */
#define FIRST_STEP 500.0
#define SETTLED_STEP 70.0
#define ROUNDS_TO_HALVE_STEP 6.0

/* The slack comes to rest where this share of hands is won. It is a little over three in four,
 * because the misses that come back are won less often. */
#define SHARE_TO_WIN 0.78
#define SLACK_STEP 35.0
#define MOST_SLACK 450.0

MkRating
mk_rating_initial (const MkDealRequest *request)
{
  /* As far below Medium as it is for four cards. */
  return (MkRating){ .value =
                         INITIAL_RATING
                         + mk_level_start (request->n_cards, request->rules.ops, MK_LEVEL_MEDIUM)
                         - mk_level_start (MK_DEFAULT_CARDS, MK_OP_SET_ALL, MK_LEVEL_MEDIUM) };
}

double
mk_rating_expect (const MkRating *self, int difficulty)
{
  return 1 / (1 + exp ((difficulty - self->value) / SPREAD) / ODDS_AT_RATING);
}

void
mk_rating_enter (MkRating *self, int difficulty, gboolean won, double weight)
{
  const double step = MAX (FIRST_STEP / (1 + self->n_rounds / ROUNDS_TO_HALVE_STEP), SETTLED_STEP);

  self->value += weight * step * ((won ? 1 : 0) - mk_rating_expect (self, difficulty));
  self->n_rounds++;
}

double
mk_slack_after (double slack, gboolean won)
{
  slack += SLACK_STEP * (SHARE_TO_WIN - (won ? 1 : 0));
  return CLAMP (slack, -MOST_SLACK, MOST_SLACK);
}
