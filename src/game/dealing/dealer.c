/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/dealing/dealer.h"

#include "game/dealing/hand-pool.h"
#include "solver/solver.h"

#include <glib/gi18n.h>

/* How long to look for one hand: about two seconds. It is counted in the solver's polls and not by
 * the clock, so that a seed succeeds or fails alike everywhere. */
#define PATIENCE 30000

/* Once a hand has been found, a long run of misses is more likely to be bad luck. */
#define PATIENCE_AFTER_SUCCESS (4 * PATIENCE)

/* How long to look for a hand with no other technique, when one with others is at hand. */
#define PATIENCE_FOR_NO_OTHER_WAY (PATIENCE / 4)

/* Reading the techniques of this many solutions is as much work as a poll. */
#define SOLUTIONS_IN_A_POLL 256

typedef enum
{
  UNFIT,
  FIT,
  FIT_WITH_OTHER_WAYS, /* beside the technique that was asked for */
  FIT_BUT_GIVEN_AWAY,  /* cards may be left out, and one is the target */
} Fitness;

typedef struct
{
  MkHand hand;
  int n_techniques;
} Reserve;

struct MkDealer
{
  MkDealRequest request;
  MkDice dice;
  MkHandPool pool;
  GArray *reserves;   /* the hands with other ways, to deal once there are no better ones */
  gboolean is_choosy; /* it still looks for better ones */
  int n_dealt;

  /* During mk_dealer_next(): */
  const MkStop *stop;
  gboolean stopped;
  int work;
};

GQuark
mk_deal_error_quark (void)
{
  return g_quark_from_static_string ("mk-deal-error");
}

static gboolean
is_valid (const MkDealRequest *request)
{
  return request != NULL && request->max_card >= 1 && request->max_card <= MK_MAX_CARD
         && request->want <= MK_HAND_UNSOLVABLE
         && mk_puzzle_is_valid (
             &(MkPuzzle){ { request->n_cards }, request->target, request->rules });
}

MkDealer *
mk_dealer_new (const MkDealRequest *request)
{
  MkDealer *self;

  g_return_val_if_fail (is_valid (request), NULL);
  self = g_new0 (MkDealer, 1);
  self->request = *request;
  if (request->want == MK_HAND_UNSOLVABLE)
    self->request.technique = (MkTechnique){ MK_TECHNIQUE_NONE };
  mk_dice_init (&self->dice, request->seed);
  mk_hand_pool_init (&self->pool, request->n_cards, request->max_card, request->rules.negatives);
  self->reserves = g_array_new (FALSE, FALSE, sizeof (Reserve));
  self->is_choosy = TRUE;
  return self;
}

void
mk_dealer_free (MkDealer *self)
{
  g_return_if_fail (self != NULL);
  mk_hand_pool_clear (&self->pool);
  g_array_unref (self->reserves);
  g_free (self);
}

static gboolean
is_stopped (MkDealer *self)
{
  self->stopped = self->stopped || mk_stop_requested (self->stop);
  return self->stopped;
}

static gboolean
count_work (gpointer data)
{
  MkDealer *self = data;

  self->work++;
  return is_stopped (self);
}

static gboolean
is_given_away (const MkPuzzle *puzzle)
{
  for (int i = 0; i < puzzle->hand.n_cards && puzzle->rules.any_cards; i++)
    if (puzzle->hand.cards[i] == puzzle->target)
      return TRUE;
  return FALSE;
}

/* Fills in the rest of @deal, if its puzzle is fit. */
static Fitness
examine (MkDealer *self, MkDeal *deal)
{
  const MkStop meter = { count_work, self };
  const MkHandKind want = self->request.want;
  const MkTechnique technique = self->request.technique;
  g_autoptr (MkSolutions) solutions = NULL;

  if (want == MK_HAND_UNSOLVABLE)
    return mk_solvability_of (&deal->puzzle, &meter) == MK_UNSOLVABLE ? FIT : UNFIT;
  solutions = mk_solve (&deal->puzzle, &meter);
  if (solutions == NULL || mk_solutions_get_count (solutions) == 0
      || (want != MK_HAND_SOLVABLE
          && want != (MkHandKind) mk_difficulty_of (&deal->puzzle, solutions).level))
    return UNFIT;
  if (is_given_away (&deal->puzzle))
    return technique.kind == MK_TECHNIQUE_NONE ? FIT_BUT_GIVEN_AWAY : UNFIT;

  mk_deal_describe (deal, solutions, technique);
  if (technique.kind == MK_TECHNIQUE_NONE)
    return FIT;
  self->work += (int) (deal->n_solutions / SOLUTIONS_IN_A_POLL);
  if (!mk_techniques_contain (&deal->techniques, technique))
    return UNFIT;
  /* Cancelling always comes beside another name. */
  if (technique.kind == MK_TECHNIQUE_CANCEL)
    return mk_solutions_all_have (solutions, technique) ? FIT : FIT_WITH_OTHER_WAYS;
  return deal->techniques.count == 1 ? FIT : FIT_WITH_OTHER_WAYS;
}

static MkPuzzle
puzzle_of (const MkDealer *self, MkHand hand)
{
  return (MkPuzzle){ hand, self->request.target, self->request.rules };
}

static void
shuffle (MkDealer *self, MkDeal *deal)
{
  mk_dice_shuffle (&self->dice, deal->puzzle.hand.cards, deal->puzzle.hand.n_cards);
}

static gboolean
should_settle (const MkDealer *self)
{
  return self->reserves->len > 0 && (!self->is_choosy || self->work >= PATIENCE_FOR_NO_OTHER_WAY);
}

static gboolean
deal_from_pool (MkDealer *self, MkDeal *deal)
{
  int patience = self->n_dealt == 0 ? PATIENCE : PATIENCE_AFTER_SUCCESS;

  for (self->work = 0;
       self->work < patience && !mk_hand_pool_is_empty (&self->pool) && !should_settle (self);
       self->work++)
    {
      Fitness fitness;

      *deal = (MkDeal){ puzzle_of (self, mk_hand_pool_draw (&self->pool, &self->dice)) };
      fitness = examine (self, deal);
      if (is_stopped (self))
        return FALSE;
      mk_hand_pool_remove (&self->pool, &deal->puzzle.hand);
      if (fitness == FIT || (fitness == FIT_WITH_OTHER_WAYS && !self->is_choosy))
        return TRUE;
      if (fitness == FIT_WITH_OTHER_WAYS)
        g_array_append_vals (self->reserves,
                             &(Reserve){ deal->puzzle.hand, deal->techniques.count }, 1);
      /* Sheets were printed with such hands. Using up the same random numbers leaves the other
       * hands of their seeds as they are. */
      if (fitness == FIT_BUT_GIVEN_AWAY)
        {
          shuffle (self, deal);
          patience = 2 * PATIENCE_AFTER_SUCCESS;
        }
    }
  return FALSE;
}

/* The hand with the fewest other ways. */
static gboolean
deal_from_reserves (MkDealer *self, MkDeal *deal)
{
  const MkStop meter = { count_work, self };
  const Reserve *reserves = &g_array_index (self->reserves, Reserve, 0);
  MkPuzzle puzzle;
  guint best = 0;

  if (self->reserves->len == 0 || self->stopped)
    return FALSE;
  self->is_choosy = FALSE;
  for (guint i = 1; i < self->reserves->len; i++)
    if (reserves[i].n_techniques < reserves[best].n_techniques)
      best = i;
  puzzle = puzzle_of (self, reserves[best].hand);
  if (!mk_deal_for_technique (&puzzle, self->request.technique, deal, &meter))
    return FALSE;
  g_array_remove_index (self->reserves, best);
  return TRUE;
}

static gboolean
technique_is_possible (const MkDealRequest *request)
{
  MkTechniques possible;

  if (request->technique.kind == MK_TECHNIQUE_NONE)
    return TRUE;
  possible = mk_techniques_for (request->target, &request->rules);
  return mk_techniques_contain (&possible, request->technique);
}

static gboolean
fail_unmet (const MkDealer *self, GError **error)
{
  gboolean tried_all = mk_hand_pool_is_empty (&self->pool);

  if (self->request.technique.kind != MK_TECHNIQUE_NONE && self->n_dealt == 0)
    g_set_error_literal (
        error, MK_DEAL_ERROR, MK_DEAL_ERROR_UNMET,
        _ ("No hand with this technique was found for this target, level and rules."));
  else if (self->request.technique.kind != MK_TECHNIQUE_NONE)
    g_set_error (error, MK_DEAL_ERROR, MK_DEAL_ERROR_UNMET,
                 ngettext ("Only %d hand with this technique was found.",
                           "Only %d hands with this technique were found.", (gulong) self->n_dealt),
                 self->n_dealt);
  else if (self->n_dealt == 0)
    g_set_error_literal (error, MK_DEAL_ERROR, MK_DEAL_ERROR_UNMET,
                         tried_all ? _ ("No hand fits this target, level and rules.")
                                   : _ ("No hand was found for this target, level and rules."));
  else if (tried_all)
    g_set_error (error, MK_DEAL_ERROR, MK_DEAL_ERROR_UNMET,
                 ngettext ("Only %d hand fits this target, level and rules.",
                           "Only %d hands fit this target, level and rules.",
                           (gulong) self->n_dealt),
                 self->n_dealt);
  else
    g_set_error (error, MK_DEAL_ERROR, MK_DEAL_ERROR_UNMET,
                 ngettext ("Only %d hand was found for this target, level and rules.",
                           "Only %d hands were found for this target, level and rules.",
                           (gulong) self->n_dealt),
                 self->n_dealt);
  return FALSE;
}

gboolean
mk_dealer_next (MkDealer *self, MkDeal *deal, const MkStop *stop, GError **error)
{
  MkDeal found;

  g_return_val_if_fail (self != NULL && deal != NULL, FALSE);
  self->stop = stop;
  self->stopped = FALSE;
  if (technique_is_possible (&self->request)
      && (deal_from_pool (self, &found) || deal_from_reserves (self, &found)))
    {
      shuffle (self, &found);
      self->n_dealt++;
      *deal = found;
      return TRUE;
    }
  if (!is_stopped (self))
    return fail_unmet (self, error);
  g_set_error_literal (error, MK_DEAL_ERROR, MK_DEAL_ERROR_STOPPED, _ ("Cancelled."));
  return FALSE;
}

GArray *
mk_deal_many (const MkDealRequest *request, int count, int *n_dealt, const MkStop *stop,
              GError **error)
{
  g_autoptr (MkDealer) dealer = mk_dealer_new (request);
  g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (MkDeal));
  MkDeal deal;

  g_return_val_if_fail (dealer != NULL, NULL);
  while (dealer->n_dealt < count)
    {
      if (!mk_dealer_next (dealer, &deal, stop, error))
        return NULL;
      g_array_append_val (deals, deal);
      if (n_dealt != NULL)
        g_atomic_int_set (n_dealt, dealer->n_dealt);
    }
  return g_steal_pointer (&deals);
}
