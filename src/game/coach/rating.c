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
#define SLACK_STEP 70.0
#define MOST_SLACK 520.0

/* A weakness divides the odds of a win by this, in a hand that has no other way. */
#define WEAKNESS 10.0

/* Until then the rating is too rough to tell what is surprising. */
#define ROUNDS_BEFORE_DOUBT 5

/* Evidence is the logarithm of a likelihood ratio. Bounding one round's means that it takes three
 * misses to name a weakness, and bounding the sum that a few wins clear it. */
#define MOST_FROM_A_ROUND 1.8
#define ENOUGH_TO_NAME 5.2
#define ENOUGH_TO_SUSPECT 0.6
#define MOST_EVIDENCE 6.5
#define CLEARED_BELOW 3.0

MkRating
mk_rating_initial (void)
{
  return (MkRating){ .value = INITIAL_RATING };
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

int
mk_count_ways (const MkTechniques *techniques)
{
  int count = 0;

  for (int i = 0; i < techniques->count; i++)
    count += techniques->at[i].kind != MK_TECHNIQUE_CANCEL;
  return MAX (count, 1);
}

/* Page's cumulative sum test, between "as the rating says" and "weak". */
void
mk_doubt_enter (MkDoubt *self, const MkRating *rating, int difficulty, int n_ways, gboolean won,
                double weight)
{
  const double chance = mk_rating_expect (rating, difficulty);
  /* Another way round hides most of a weakness. */
  const double handicap = pow (WEAKNESS, 1.0 / (n_ways * n_ways));
  const double ratio = (won ? 1 : handicap) / (chance + handicap * (1 - chance));

  if (rating->n_rounds < ROUNDS_BEFORE_DOUBT)
    return;
  self->evidence += weight * fmin (log (ratio), MOST_FROM_A_ROUND);
  self->evidence = CLAMP (self->evidence, 0, MOST_EVIDENCE);
  self->is_weak = self->evidence >= (self->is_weak ? CLEARED_BELOW : ENOUGH_TO_NAME);
}

double
mk_doubt_get_suspicion (const MkDoubt *self)
{
  return fmin (self->evidence / ENOUGH_TO_SUSPECT, 1);
}
