/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/dealing/hand-pool.h"

#define DECK_SIZE (4 * MK_KING)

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

static MkWide
count_hands (int n_cards, int n_values)
{
  MkWide count = 1;

  for (int i = 1; i <= n_cards; i++)
    count = count * (n_values + i - 1) / i;
  return count;
}

void
mk_hand_pool_init (MkHandPool *self, int n_cards, int max_card, gboolean is_signed)
{
  MkWide n_hands = count_hands (n_cards, max_card);

  if (is_signed)
    n_hands = count_hands (n_cards, 2 * max_card) - n_hands;
  *self = (MkHandPool){ n_cards, max_card, is_signed, (guint64) MIN (n_hands, G_MAXINT64),
                        g_hash_table_new_full (hash_hand, same_hand, g_free, NULL) };
}

void
mk_hand_pool_clear (MkHandPool *self)
{
  g_clear_pointer (&self->removed, g_hash_table_unref);
}

gboolean
mk_hand_pool_is_empty (const MkHandPool *self)
{
  return g_hash_table_size (self->removed) == self->n_hands;
}

void
mk_hand_pool_remove (MkHandPool *self, const MkHand *hand)
{
  g_hash_table_add (self->removed, g_memdup2 (hand, sizeof *hand));
}

/* @n_cards different numbers below @limit, in rising order. */
static MkHand
draw_places (MkDice *dice, int n_cards, int limit)
{
  MkHand hand = { 0 };

  for (; hand.n_cards < n_cards; hand.n_cards++)
    {
      int drawn = mk_dice_below (dice, limit - hand.n_cards);
      int index = 0;

      for (; index < hand.n_cards && hand.cards[index] <= drawn; index++)
        drawn++;
      for (int i = hand.n_cards; i > index; i--)
        hand.cards[i] = hand.cards[i - 1];
      hand.cards[index] = drawn;
    }
  return hand;
}

/* Every sorted hand is equally likely, so that the last few turn up soon. */
MkHand
mk_hand_pool_draw (const MkHandPool *self, MkDice *dice)
{
  const int n_negatives = self->is_signed ? self->max_card : 0;
  MkHand hand;

  do
    {
      hand = draw_places (dice, self->n_cards, n_negatives + self->max_card + self->n_cards - 1);
      for (int i = 0; i < hand.n_cards; i++)
        {
          hand.cards[i] -= i + n_negatives;
          hand.cards[i] += hand.cards[i] >= 0;
        }
    }
  while (mk_hand_has_negative (&hand) != self->is_signed
         || g_hash_table_contains (self->removed, &hand));
  return hand;
}

MkHand
mk_hand_from_deck (int n_cards, gboolean is_signed, MkDice *dice)
{
  MkHand hand;

  do
    {
      hand = draw_places (dice, n_cards, DECK_SIZE);
      for (int i = 0; i < n_cards; i++)
        hand.cards[i] =
            (hand.cards[i] % MK_KING + 1) * (is_signed && hand.cards[i] < DECK_SIZE / 2 ? -1 : 1);
    }
  while (mk_hand_has_negative (&hand) != is_signed);
  mk_dice_shuffle (dice, hand.cards, hand.n_cards);
  return hand;
}
