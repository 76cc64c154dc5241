/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/coach.h"

#include "game/dealing/dice.h"

#include <math.h>

#define MISS_ONE_IN 5

/* Once there is a hand to deal, how long to look for a better one. It is counted in the solver's
 * polls, as the dealer's patience is. */
#define PATIENCE 1200

/* The aim wanders this far either side of the rating, so that hands do not all feel alike. */
#define AIM_WANDER 80

/* A hand's cost is 1 for each STRIDE between its difficulty and the aim, and these beside. */
#define STRIDE 145.0
#define COST_OF_RECENT 1.5 /* for the oldest that is remembered; it grows as the age shrinks */
#define COST_OF_DULL 3.2
#define COST_OF_ANOTHER_WAY 2.3
#define WORTH_OF_STALE 4.5     /* a technique that has not come up for ROUNDS_TO_GO_STALE */
#define WORTH_OF_EVIDENCE 23.0 /* for each unit that is expected, at full curiosity */
#define WORTH_OF_WEAK 6.0

/* A player who keeps losing needs wins first: with more slack than this, a weak technique is
 * dealt less often and not more. */
#define SLACK_OF_STRUGGLING 250.0

#define ROUNDS_TO_REST 2
#define ROUNDS_TO_GO_STALE 20

/* A new player plays a little before being sent to a lesson. */
#define TRIES_BEFORE_LESSON 5

/* What the player needs of one technique. */
typedef struct
{
  double worth;
  double curiosity;
  gboolean is_weak;
} Need;

struct MkPlan
{
  MkDealRequest request;
  MkRating rating;
  double aim;

  gboolean has_miss;
  MkPuzzle miss;

  int n_recent;
  guint recent[MK_N_RECENT];

  MkTechniques techniques;
  Need needs[MK_MAX_TECHNIQUES]; /* of each of them */
};

static gboolean
fits_game (const MkPuzzle *puzzle, gconstpointer data)
{
  const MkDealRequest *game = data;

  for (int i = 0; i < puzzle->hand.n_cards; i++)
    if (ABS (puzzle->hand.cards[i]) > game->max_card)
      return FALSE;
  return puzzle->hand.n_cards == game->n_cards && puzzle->target == game->target
         && mk_rules_equal (&puzzle->rules, &game->rules);
}

static Need
need_of_skill (MkSkill skill, double slack)
{
  const double staleness =
      MIN (skill.rounds_since, ROUNDS_TO_GO_STALE) / (double) ROUNDS_TO_GO_STALE;
  Need need = { .is_weak = skill.doubt.is_weak };

  /* However weak a technique is, it must not crowd out the others. */
  if (skill.rounds_since < ROUNDS_TO_REST)
    return need;
  need.curiosity = mk_doubt_get_curiosity (&skill.doubt);
  need.worth = WORTH_OF_STALE * staleness;
  if (need.is_weak)
    need.worth += WORTH_OF_WEAK * fmin (1 - slack / SLACK_OF_STRUGGLING, 1);
  return need;
}

MkPlan *
mk_coach_plan (const MkProgress *progress, const MkDealRequest *game, gint64 date, guint32 seed)
{
  MkDice dice;
  MkPlan *self;

  g_return_val_if_fail (progress != NULL && game != NULL, NULL);
  mk_dice_init (&dice, seed);
  self = g_new0 (MkPlan, 1);
  self->request = (MkDealRequest){ .n_cards = game->n_cards,
                                   .max_card = game->max_card,
                                   .target = game->target,
                                   .rules = game->rules,
                                   .want = MK_HAND_SOLVABLE,
                                   .seed = mk_dice_next (&dice) };
  self->rating = mk_progress_get_unaided (progress);
  self->aim =
      mk_progress_get_aim (progress) - AIM_WANDER + mk_dice_below (&dice, 2 * AIM_WANDER + 1);
  self->n_recent = mk_progress_get_recent (progress, self->recent);
  self->techniques = mk_techniques_for (game->target, &game->rules);
  for (int i = 0; i < self->techniques.count; i++)
    self->needs[i] = need_of_skill (mk_progress_get_skill (progress, self->techniques.at[i]),
                                    self->rating.value - mk_progress_get_aim (progress));

  if (mk_dice_below (&dice, MISS_ONE_IN) == 0)
    {
      const MkReviewQuery query = { mk_progress_get_day (progress, date), FALSE, fits_game, game };

      /* One that was just left is still due. */
      self->has_miss =
          mk_review_list (mk_progress_get_review (progress), &query, &self->miss, 1) > 0
          && mk_review_hash_puzzle (&self->miss) != self->recent[0];
    }
  return self;
}

void
mk_plan_free (MkPlan *self)
{
  g_free (self);
}

const MkPuzzle *
mk_plan_get_miss (const MkPlan *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->has_miss ? &self->miss : NULL;
}

static gboolean
is_one (MkFraction value)
{
  return value.den == 1 && (value.num == 1 || value.num == -1);
}

gboolean
mk_deal_is_dull (const MkDeal *deal)
{
  MkSteps steps;

  g_return_val_if_fail (deal != NULL && deal->n_solutions > 0, FALSE);
  steps = mk_expression_get_steps (&deal->easiest.sum);
  for (int i = 0; i < steps.count; i++)
    {
      const MkStep *step = &steps.at[i];

      if (!mk_op_is_additive (step->op)
          && (is_one (step->right)
              || is_one (step->op == MK_OP_DIVIDE ? step->result : step->left)))
        return TRUE;
    }
  return FALSE;
}

static Need
need_of (const MkPlan *self, MkTechnique technique)
{
  for (int i = 0; i < self->techniques.count; i++)
    if (mk_technique_equal (technique, self->techniques.at[i]))
      return self->needs[i];
  return (Need){ 0 };
}

/* A hand with one way says most about its technique, and teaches it best. */
static double
cost_of_fit (const MkPlan *self, const MkDeal *deal, int n_ways)
{
  const MkTechniques *ways = &deal->techniques;
  double difficulty = deal->difficulty.score;
  double worth = 0;
  gboolean has_weak = FALSE;

  for (int i = 0; i < ways->count; i++)
    {
      const Need need = need_of (self, ways->at[i]);

      has_weak |= need.is_weak;
      worth += need.worth / (ways->count * n_ways);
      if (n_ways == 1 && need.curiosity > 0 && ways->at[i].kind != MK_TECHNIQUE_CANCEL)
        worth += WORTH_OF_EVIDENCE * need.curiosity
                 * mk_doubt_expect_evidence (&self->rating, deal->difficulty.score);
    }
  if (has_weak)
    difficulty += mk_doubt_handicap (n_ways);
  return fabs (difficulty - self->aim) / STRIDE + COST_OF_ANOTHER_WAY * MIN (n_ways - 1, 2) - worth;
}

static double
cost_of_repeat (const MkPlan *self, const MkPuzzle *puzzle)
{
  const guint hash = mk_review_hash_puzzle (puzzle);

  for (int age = 0; age < self->n_recent; age++)
    if (self->recent[age] == hash)
      return COST_OF_RECENT * pow ((double) MK_N_RECENT / (age + 1), 2);
  return 0;
}

gboolean
mk_plan_prefers (const MkPlan *self, const MkDeal *deal, double *cost)
{
  double own;
  int n_ways;

  g_return_val_if_fail (self != NULL && deal != NULL && cost != NULL, FALSE);
  n_ways = mk_count_ways (&deal->techniques);
  /* Most hands have several ways, and could not be better however well they fitted. */
  if (n_ways > 1 && COST_OF_ANOTHER_WAY - (WORTH_OF_STALE + WORTH_OF_WEAK) / n_ways >= *cost)
    return FALSE;
  own = cost_of_fit (self, deal, n_ways);
  if (own < *cost)
    own += cost_of_repeat (self, &deal->puzzle);
  if (own < *cost && mk_deal_is_dull (deal))
    own += COST_OF_DULL;
  if (own >= *cost)
    return FALSE;
  *cost = own;
  return TRUE;
}

typedef struct
{
  const MkStop *stop;
  int polls_left;
} Allowance;

static gboolean
is_spent (gpointer data)
{
  Allowance *allowance = data;

  return --allowance->polls_left < 0 || mk_stop_requested (allowance->stop);
}

static gboolean
deal_best (const MkPlan *plan, MkDeal *deal, const MkStop *stop, GError **error)
{
  g_autoptr (MkDealer) dealer = mk_dealer_new (&plan->request);
  const MkStop meter = { is_spent, &(Allowance){ stop, PATIENCE } };
  double cost = G_MAXDOUBLE;
  MkDeal other;

  if (!mk_dealer_next (dealer, deal, stop, error))
    return FALSE;
  mk_plan_prefers (plan, deal, &cost);
  for (int i = 1; i < MK_COACH_CANDIDATES && mk_dealer_next (dealer, &other, &meter, NULL); i++)
    if (mk_plan_prefers (plan, &other, &cost))
      *deal = other;
  return TRUE;
}

gboolean
mk_coach_deal (const MkPlan *plan, MkDeal *deal, const MkStop *stop, GError **error)
{
  g_return_val_if_fail (plan != NULL && deal != NULL, FALSE);
  /* A history can be edited, so a miss may have no solution. */
  if (plan->has_miss && mk_deal_for_puzzle (&plan->miss, deal, stop) && deal->n_solutions > 0)
    return TRUE;
  return deal_best (plan, deal, stop, error);
}

gboolean
mk_coach_next_review (const MkProgress *progress, gint64 date, gboolean even_if_not_due,
                      MkPuzzle *puzzle)
{
  MkReviewQuery query = { .even_if_not_due = even_if_not_due };

  g_return_val_if_fail (progress != NULL && puzzle != NULL, FALSE);
  query.day = mk_progress_get_day (progress, date);
  return mk_review_list (mk_progress_get_review (progress), &query, puzzle, 1) > 0;
}

MkSuggestion
mk_coach_suggest (const MkProgress *progress, const MkDealRequest *game, gint64 date)
{
  const MkSuggestion play_on = { MK_MOTIVE_NONE, MK_MODE_FOR_YOU };
  MkTechniques techniques;
  MkTechnique weakest;

  g_return_val_if_fail (progress != NULL && game != NULL, play_on);
  techniques = mk_techniques_for (game->target, &game->rules);
  weakest = mk_progress_get_weakest (progress, &techniques);
  if (weakest.kind != MK_TECHNIQUE_NONE)
    return (MkSuggestion){ MK_MOTIVE_WEAK, MK_MODE_DRILL, weakest };
  if (mk_progress_count_due (progress, date) > 0)
    return (MkSuggestion){ MK_MOTIVE_DUE, MK_MODE_REVIEW };
  if (mk_progress_get_tally (progress).tries < TRIES_BEFORE_LESSON)
    return play_on;

  /* One that the player has met can be dealt, and is within reach. */
  for (int i = 0; i < techniques.count; i++)
    {
      const MkSkill skill = mk_progress_get_skill (progress, techniques.at[i]);

      if (skill.stars == 0 && skill.tally.tries > 0)
        return (MkSuggestion){ MK_MOTIVE_UNTRIED, MK_MODE_DRILL, skill.technique };
    }
  return play_on;
}
