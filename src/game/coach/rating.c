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

/* A weakness adds this to the difficulty of a hand that has no other way. */
#define HANDICAP 800.0

/* The rating and the difficulty are both estimates, so evidence goes by a flatter curve than the
 * rating's own, on which no hand is a sure win or a sure miss. */
#define EVEN_ODDS_ABOVE_RATING 640.0
#define SPREAD_OF_EVIDENCE 400.0
#define LEAST_CHANCE 0.035
#define MOST_CHANCE 0.97

/* Until then the rating is rough, and a surprise counts for less. */
#define ROUNDS_TO_TRUST_RATING 5.0

/* Evidence is the logarithm of a likelihood ratio. Bounding one round's means that it takes three
 * misses to name a weakness. Bounding the sum means that some wins clear a weakness, and that old
 * wins do not hide a new one. */
#define MOST_FROM_A_ROUND 2.8
#define LEAST_EVIDENCE (-0.9)
#define ENOUGH_TO_SUSPECT 1.2
#define ENOUGH_TO_PURSUE 1.8
#define CLEARED_BELOW 3.9
#define ENOUGH_TO_NAME 5.9
#define MOST_EVIDENCE 6.9

#define CURIOSITY_AT_FIRST 0.45

int
mk_count_ways (const MkTechniques *techniques)
{
  int count = 0;

  for (int i = 0; i < techniques->count; i++)
    count += techniques->at[i].kind != MK_TECHNIQUE_CANCEL;
  return MAX (count, 1);
}

/* Another way round hides most of a weakness. */
double
mk_weakness_handicap (int n_ways)
{
  return HANDICAP / (n_ways * n_ways);
}

static double
chance_of_win (const MkRating *rating, double difficulty)
{
  const double odds_against =
      exp ((difficulty - rating->value - EVEN_ODDS_ABOVE_RATING) / SPREAD_OF_EVIDENCE);

  return LEAST_CHANCE + (MOST_CHANCE - LEAST_CHANCE) / (1 + odds_against);
}

/* From an outcome that has these chances. */
static double
evidence_from (double if_weak, double if_sound)
{
  const double evidence = log (if_weak / if_sound);

  return MIN (evidence, MOST_FROM_A_ROUND);
}

double
mk_weakness_expect_evidence (const MkRating *rating, int difficulty)
{
  const double sound = chance_of_win (rating, difficulty);
  const double weak = chance_of_win (rating, difficulty + HANDICAP);

  return weak * evidence_from (weak, sound) + (1 - weak) * evidence_from (1 - weak, 1 - sound);
}

/* Page's cumulative sum test, between "as the rating says" and "weak". */
void
mk_weakness_enter (MkWeakness *self, const MkRating *rating, int difficulty, int n_ways,
                   gboolean won, double weight)
{
  const double sound = chance_of_win (rating, difficulty);
  const double weak = chance_of_win (rating, difficulty + mk_weakness_handicap (n_ways));
  const double trust = fmin (rating->n_rounds / ROUNDS_TO_TRUST_RATING, 1);

  self->evidence +=
      weight * trust * (won ? evidence_from (weak, sound) : evidence_from (1 - weak, 1 - sound));
  self->evidence = CLAMP (self->evidence, LEAST_EVIDENCE, MOST_EVIDENCE);
  self->is_weak = self->evidence >= (self->is_weak ? CLEARED_BELOW : ENOUGH_TO_NAME);
}

double
mk_weakness_get_suspicion (const MkWeakness *self)
{
  return CLAMP (self->evidence / ENOUGH_TO_SUSPECT, 0, 1);
}

double
mk_weakness_get_curiosity (const MkWeakness *self)
{
  if (self->is_weak)
    return 0;
  if (self->evidence < 0)
    return CURIOSITY_AT_FIRST * (1 - self->evidence / LEAST_EVIDENCE);
  return fmin (CURIOSITY_AT_FIRST + (1 - CURIOSITY_AT_FIRST) * self->evidence / ENOUGH_TO_PURSUE,
               1);
}
