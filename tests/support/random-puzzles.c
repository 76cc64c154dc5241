/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/random-puzzles.h"

MkPuzzle
fixture_random_puzzle (GRand *rand, int n_cards, int max_card)
{
  MkPuzzle puzzle = { .hand.n_cards = n_cards };
  int reach = g_rand_boolean (rand) ? 4 : 8 * max_card;

  for (int i = 0; i < n_cards; i++)
    puzzle.hand.cards[i] = g_rand_int_range (rand, 0, max_card + 1);
  puzzle.target = g_rand_int_range (rand, -reach, reach + 1);
  puzzle.rules.ops =
      g_rand_boolean (rand) ? MK_OP_SET_ALL : (MkOpSet) g_rand_int_range (rand, 0, MK_N_OP_SETS);
  puzzle.rules.whole = g_rand_int_range (rand, 0, 3) == 0;
  puzzle.rules.any_cards = g_rand_int_range (rand, 0, 3) == 0;
  return puzzle;
}

void
fixture_random_signs (GRand *rand, MkHand *hand)
{
  for (int i = 0; i < hand->n_cards; i++)
    if (g_rand_boolean (rand))
      hand->cards[i] = -hand->cards[i];
}
