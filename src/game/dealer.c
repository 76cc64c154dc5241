/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/dealer.h"

#include "solver/solver.h"

#include <glib/gi18n.h>

/* How long to look for one hand: about two seconds. It is counted in the solver's polls and not by
 * the clock, so that a seed succeeds or fails alike everywhere. */
#define PATIENCE 30000

/* Once a hand has been found, a long run of misses is more likely to be bad luck. */
#define PATIENCE_AFTER_SUCCESS (4 * PATIENCE)

#define DECK_SIZE (4 * MK_KING)

struct MkDealer
{
  MkDealRequest request;
  GRand *rand;
  GHashTable *tried; /* of sorted MkHands */
  guint64 n_hands;
  int n_dealt;

  /* During mk_dealer_next(): */
  const MkStop *stop;
  int work;
};

GQuark
mk_deal_error_quark (void)
{
  return g_quark_from_static_string ("mk-deal-error");
}

static guint
hash_hand (gconstpointer data)
{
  const MkHand *hand = data;
  guint hash = 0;

  for (int i = 0; i < hand->n_cards; i++)
    hash = hash * 1009 + (guint) hand->cards[i];
  return hash;
}

static gboolean
same_hand (gconstpointer a, gconstpointer b)
{
  return mk_hand_equal (a, b);
}

static guint64
count_hands (const MkDealRequest *request)
{
  MkWide count = 1;

  for (int i = 1; i <= request->n_cards; i++)
    count = count * (request->max_card + i - 1) / i;
  return (guint64) MIN (count, G_MAXINT64);
}

MkDealer *
mk_dealer_new (const MkDealRequest *request)
{
  MkDealer *self = g_new0 (MkDealer, 1);

  self->request = *request;
  self->rand = g_rand_new_with_seed (request->seed);
  self->tried = g_hash_table_new_full (hash_hand, same_hand, g_free, NULL);
  self->n_hands = count_hands (request);
  return self;
}

void
mk_dealer_free (MkDealer *self)
{
  g_rand_free (self->rand);
  g_hash_table_unref (self->tried);
  g_free (self);
}

/* @n_cards different numbers below @limit, in rising order. */
static MkHand
draw_places (GRand *rand, int n_cards, int limit)
{
  MkHand hand = { 0 };

  for (; hand.n_cards < n_cards; hand.n_cards++)
    {
      int drawn = g_rand_int_range (rand, 0, limit - hand.n_cards);
      int index = 0;

      for (; index < hand.n_cards && hand.cards[index] <= drawn; index++)
        drawn++;
      for (int i = hand.n_cards; i > index; i--)
        hand.cards[i] = hand.cards[i - 1];
      hand.cards[index] = drawn;
    }
  return hand;
}

static void
shuffle (MkHand *hand, GRand *rand)
{
  for (int i = hand->n_cards - 1; i > 0; i--)
    {
      int other = g_rand_int_range (rand, 0, i + 1);
      int card = hand->cards[i];

      hand->cards[i] = hand->cards[other];
      hand->cards[other] = card;
    }
}

/* Every sorted hand is equally likely, so that the last few untried ones turn up soon. */
static MkHand
draw_untried (MkDealer *self)
{
  const MkDealRequest *request = &self->request;
  MkHand hand;

  do
    {
      hand = draw_places (self->rand, request->n_cards, request->max_card + request->n_cards - 1);
      for (int i = 0; i < hand.n_cards; i++)
        hand.cards[i] += 1 - i;
    }
  while (g_hash_table_contains (self->tried, &hand));
  return hand;
}

static gboolean
count_work (gpointer data)
{
  MkDealer *self = data;

  self->work++;
  return mk_stop_requested (self->stop);
}

gboolean
mk_deal_for_puzzle (const MkPuzzle *puzzle, MkDeal *deal, const MkStop *stop)
{
  g_autoptr (MkSolutions) solutions = mk_solve (puzzle, stop);

  if (solutions == NULL)
    return FALSE;
  *deal = (MkDeal){ .puzzle = *puzzle, .n_solutions = mk_solutions_get_count (solutions) };
  if (deal->n_solutions > 0)
    {
      deal->difficulty = mk_difficulty_of (&deal->puzzle, solutions);
      deal->easiest = mk_solutions_explain (solutions, 0);
    }
  return TRUE;
}

/* Fills in the rest of @deal, and returns whether its puzzle is what was asked for. */
static gboolean
meets_request (MkDealer *self, MkDeal *deal)
{
  const MkStop meter = { count_work, self };
  const MkPuzzle puzzle = deal->puzzle;
  MkWant want = self->request.want;

  if (want == MK_WANT_UNSOLVABLE)
    return mk_solvability_of (&puzzle, &meter) == MK_UNSOLVABLE;
  return mk_deal_for_puzzle (&puzzle, deal, &meter) && deal->n_solutions > 0
         && (want == MK_WANT_SOLVABLE || want == (MkWant) deal->difficulty.level);
}

static gboolean
fail_unmet (const MkDealer *self, GError **error)
{
  gboolean tried_all = g_hash_table_size (self->tried) == self->n_hands;

  if (self->n_dealt == 0)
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
  int patience = self->n_dealt == 0 ? PATIENCE : PATIENCE_AFTER_SUCCESS;

  self->stop = stop;
  for (self->work = 0; self->work < patience && g_hash_table_size (self->tried) < self->n_hands;
       self->work++)
    {
      MkDeal candidate = { .puzzle = { draw_untried (self), self->request.target,
                                       self->request.rules } };
      gboolean suitable = meets_request (self, &candidate);

      if (mk_stop_requested (stop))
        {
          g_set_error_literal (error, MK_DEAL_ERROR, MK_DEAL_ERROR_STOPPED, _ ("Cancelled."));
          return FALSE;
        }
      g_hash_table_add (self->tried, g_memdup2 (&candidate.puzzle.hand, sizeof (MkHand)));
      if (suitable)
        {
          shuffle (&candidate.puzzle.hand, self->rand);
          self->n_dealt++;
          *deal = candidate;
          return TRUE;
        }
    }
  return fail_unmet (self, error);
}

GArray *
mk_deal_many (const MkDealRequest *request, int count, int *n_dealt, const MkStop *stop,
              GError **error)
{
  g_autoptr (MkDealer) dealer = mk_dealer_new (request);
  g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (MkDeal));
  MkDeal deal;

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

MkHand
mk_deal_from_deck (int n_cards, GRand *rand)
{
  MkHand hand = draw_places (rand, n_cards, DECK_SIZE);

  for (int i = 0; i < n_cards; i++)
    hand.cards[i] = hand.cards[i] % MK_KING + 1;
  shuffle (&hand, rand);
  return hand;
}

guint32
mk_deal_new_seed (void)
{
  return (guint32) g_random_int_range (1, 1000000);
}
