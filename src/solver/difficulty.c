/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/difficulty.h"

/* Nobody looks through more; it also keeps large hands on the same scale as small ones. */
#define SOLUTIONS_WEIGHED 16

#define CERTAINTY_BITS 24

/* The scores at which medium and hard begin, for each number of cards and set of operators. They
 * split the solvable hands for 24 into thirds; two cards have too few, and go by three. Printed by
 * tests/tools/fit-difficulty.c. */
static const int level_starts[MK_MAX_CARDS + 1][MK_N_OP_SETS][2] = {
  [3] = { { 3378, 3624 }, { 3378, 3598 }, { 3142, 3396 }, },
  [4] = { { 3633, 4144 }, { 3758, 4187 }, { 3713, 3965 }, },
  [5] = { { 3579, 3939 }, { 3733, 4202 }, { 3980, 4503 }, },
  [6] = { { 3526, 3842 }, { 3817, 4071 }, { 4248, 4778 }, },
  [7] = { { 3533, 3841 }, { 3991, 4181 }, { 4566, 4954 }, },
  [8] = { { 3491, 3897 }, { 4143, 4373 }, { 4770, 5123 }, },
};

const char *const mk_level_names[MK_N_LEVELS] = { "easy", "medium", "hard" };

/* The inverse of mk_effort_log(): 2^CERTAINTY_BITS, halved for each unit of @extra_effort. */
static guint64
chance_of (int extra_effort)
{
  int exponent = CERTAINTY_BITS * MK_EFFORT_UNIT - extra_effort;

  if (exponent < 0)
    return 0;
  return ((guint64) (MK_EFFORT_UNIT + exponent % MK_EFFORT_UNIT) << exponent / MK_EFFORT_UNIT)
         / MK_EFFORT_UNIT;
}

/* The easiest effort, less something for each other solution that a player might find first. */
static int
soft_minimum (const MkSolutions *solutions)
{
  guint count = MIN (mk_solutions_get_count (solutions), SOLUTIONS_WEIGHED);
  int easiest = mk_solutions_get_effort (solutions, 0);
  guint64 chance = 0;

  for (guint i = 0; i < count; i++)
    chance += chance_of (MAX (mk_solutions_get_effort (solutions, i) - easiest, 0));
  return easiest - mk_effort_log (chance) + CERTAINTY_BITS * MK_EFFORT_UNIT;
}

int
mk_difficulty_score (const MkHand *hand, const MkSolutions *solutions, const MkWeights *weights)
{
  int score = soft_minimum (solutions);

  for (int i = 0; i < hand->n_cards; i++)
    {
      gboolean repeated = FALSE;

      for (int earlier = 0; earlier < i; earlier++)
        repeated |= ABS (hand->cards[earlier]) == ABS (hand->cards[i]);
      score += !repeated * weights->of[MK_WEIGHT_DISTINCT_CARD]
               + (ABS (hand->cards[i]) == 1) * weights->of[MK_WEIGHT_ACE];
    }
  return MAX (score, 0);
}

int
mk_level_start (int n_cards, MkOpSet ops, MkLevel level)
{
  g_return_val_if_fail (n_cards <= MK_MAX_CARDS && ops < MK_N_OP_SETS && level < MK_N_LEVELS, 0);
  return level == MK_LEVEL_EASY ? 0 : level_starts[MAX (n_cards, 3)][ops][level - 1];
}

MkDifficulty
mk_difficulty_of (const MkPuzzle *puzzle, const MkSolutions *solutions)
{
  g_return_val_if_fail (mk_solutions_get_count (solutions) > 0, (MkDifficulty){ 0 });
  const int medium = mk_level_start (puzzle->hand.n_cards, puzzle->rules.ops, MK_LEVEL_MEDIUM);
  const int hard = mk_level_start (puzzle->hand.n_cards, puzzle->rules.ops, MK_LEVEL_HARD);
  int score = mk_difficulty_score (&puzzle->hand, solutions, &mk_weights);
  if (mk_solutions_needs_fractions (solutions, 0))
    score = MAX (score, hard);
  return (MkDifficulty){ score, (MkLevel) ((score >= medium) + (score >= hard)) };
}
