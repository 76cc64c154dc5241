/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/difficulty.h"
#include "solver/solver.h"
#include "support/fixtures.h"

static void
count_levels (int n_cards, int max_card, MkRules rules, int counts[MK_N_LEVELS])
{
  MkPuzzle puzzle = { { n_cards, { 1, 1, 1, 1, 1 } }, 24, rules };

  do
    {
      g_autoptr (MkSolutions) solutions = mk_solve (&puzzle, NULL);
      MkLevel level;

      if (mk_solutions_get_count (solutions) == 0)
        continue;
      level = mk_difficulty_of (&puzzle, solutions).level;
      g_assert_true (level == MK_LEVEL_HARD || !mk_solutions_needs_fractions (solutions, 0));
      counts[level]++;
    }
  while (fixture_next_hand (&puzzle.hand, max_card));
}

static void
test_classic_thirds (void)
{
  int counts[MK_N_LEVELS] = { 0 };

  count_levels (4, MK_KING, (MkRules){ 0 }, counts);
  for (int level = 0; level < MK_N_LEVELS; level++)
    g_assert_cmpint (ABS (counts[level] - 1362 / 3), <, 20);
}

static void
test_no_level_is_empty (void)
{
  for (int n_cards = 3; n_cards <= 5; n_cards++)
    for (int variant = 0; variant < MK_N_OP_SETS * 4; variant++)
      {
        MkRules rules = { (MkOpSet) (variant / 4), variant % 2, variant / 2 % 2 };
        int counts[MK_N_LEVELS] = { 0 };

        count_levels (n_cards, 10, rules, counts);
        g_test_message ("%d cards, variant %d: %d %d %d", n_cards, variant, counts[0], counts[1],
                        counts[2]);
        for (int level = 0; level < MK_N_LEVELS; level++)
          g_assert_cmpint (counts[level], >, 0);
      }
}

static MkDifficulty
difficulty_of (const char *hand, int target)
{
  MkPuzzle puzzle = fixture_puzzle (hand, target);
  g_autoptr (MkSolutions) solutions = mk_solve (&puzzle, NULL);

  return mk_difficulty_of (&puzzle, solutions);
}

static void
test_known_hands (void)
{
  g_assert_cmpint (difficulty_of ("6 6 6 6", 24).level, ==, MK_LEVEL_EASY);
  g_assert_cmpint (difficulty_of ("1 1 4 6", 24).level, ==, MK_LEVEL_EASY);
  g_assert_cmpint (difficulty_of ("2 5 7 8", 24).level, ==, MK_LEVEL_HARD);
  g_assert_cmpint (difficulty_of ("1 5 5 5", 24).level, ==, MK_LEVEL_HARD);
  g_assert_cmpint (difficulty_of ("1 1 5 12", 60).score, <, difficulty_of ("1 5 12 13", 60).score);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/difficulty/classic-thirds", test_classic_thirds);
  g_test_add_func ("/difficulty/no-level-is-empty", test_no_level_is_empty);
  g_test_add_func ("/difficulty/known-hands", test_known_hands);
  return g_test_run ();
}
