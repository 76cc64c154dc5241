/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All the hands of some size, to be drawn at random until none is left. */
#pragma once

#include "core/puzzle.h"
#include "game/dealing/dice.h"

typedef struct
{
  int n_cards;
  int max_card;
  gboolean is_signed; /* cards have either sign, and at least one in a hand is negative */
  guint64 n_hands;
  GHashTable *removed;
} MkHandPool;

void mk_hand_pool_init (MkHandPool *self, int n_cards, int max_card, gboolean is_signed);
void mk_hand_pool_clear (MkHandPool *self);

gboolean mk_hand_pool_is_empty (const MkHandPool *self);

/* A sorted hand, which stays in the pool until it is removed. The pool is not empty. */
MkHand mk_hand_pool_draw (const MkHandPool *self, MkDice *dice);
void mk_hand_pool_remove (MkHandPool *self, const MkHand *hand);

/* Cards from a shuffled deck of 52. With @is_signed the red ones are negative, and there is one. */
MkHand mk_hand_from_deck (int n_cards, gboolean is_signed, MkDice *dice);
