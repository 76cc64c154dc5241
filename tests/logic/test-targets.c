/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The map of targets, the nearest miss and the remedy. */
#include "solver/advice.h"
#include "solver/solver.h"
#include "solver/targets.h"
#include "support/fixtures.h"
#include "support/plain-search.h"

typedef struct
{
  MkPuzzle puzzle;
  GHashTable *answered;
  int n_made;
} Map;

static gboolean
has_solutions (const MkPuzzle *puzzle, int target)
{
  g_autoptr (MkSolutions) solutions =
      mk_solve (&(MkPuzzle){ puzzle->hand, target, puzzle->rules }, NULL);

  return mk_solutions_get_count (solutions) > 0;
}

static void
check_answer (int target, gboolean can_make, gpointer data)
{
  Map *map = data;

  g_assert_true (g_hash_table_add (map->answered, GINT_TO_POINTER (target)));
  g_assert_cmpint (can_make, ==, has_solutions (&map->puzzle, target));
  map->n_made += can_make;
}

/* Returns how many can be made. */
static int
assert_map (const MkPuzzle *puzzle, int from, int to)
{
  g_autoptr (GHashTable) answered = g_hash_table_new (NULL, NULL);
  Map map = { *puzzle, answered };

  g_assert_true (
      mk_map_targets (&puzzle->hand, &puzzle->rules, from, to, check_answer, &map, NULL));
  g_assert_cmpuint (g_hash_table_size (answered), ==, (guint) (to - from + 1));
  return map.n_made;
}

static void
assert_closest (const MkPuzzle *puzzle)
{
  const MkClosest closest = mk_find_closest (puzzle, NULL);
  MkPuzzle nearby = *puzzle;

  g_assert_false (closest.stopped);
  for (int offset = -1; offset >= -MK_CLOSEST_REACH; offset = offset < 0 ? -offset : -offset - 1)
    {
      nearby.target = puzzle->target + offset;
      if (ABS (nearby.target) > MK_MAX_TARGET || !has_solutions (puzzle, nearby.target))
        continue;
      g_assert_true (closest.found);
      g_assert_cmpint (closest.value, ==, nearby.target);
      plain_assert_solution (&nearby, &closest.solution);
      return;
    }
  g_assert_false (closest.found);
}

static void
test_against_single_search (void)
{
  static const int max_cards[] = { 4, MK_KING, 40, MK_MAX_CARD };
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  int n_made = 0;

  for (int i = 0; i < (g_test_thorough () ? 30000 : 400); i++)
    {
      const int n_cards = i % 25 == 0 ? 6 : 2 + i / 4 % 4;
      MkPuzzle puzzle = fixture_random_puzzle (rand, n_cards, max_cards[i % 4]);

      if (g_rand_boolean (rand))
        fixture_random_signs (rand, &puzzle.hand);
      puzzle.target *= g_rand_int_range (rand, 1, 10);
      puzzle.rules.powers = n_cards <= 4 && i % 7 == 0;
      n_made += assert_map (&puzzle, puzzle.target - 30, puzzle.target + 30);
      assert_closest (&puzzle);
    }
  g_assert_cmpint (n_made, >, 1200);
}

/* Here values pass 64 bits, and differences are tiny beside their operands. */
static void
test_large_hands (void)
{
  static const MkPuzzle puzzles[] = {
    { { 7, { 991, 992, 993, 994, 995, 996, 997 } }, -982073 },
    { { 8, { 999, 999, 999, 999, 998, 998, 998, 998 } }, 995006 },
    { { 8, { 2, 2, 3, 3, -19, 19, 19, 17 } }, MK_MAX_TARGET - 8 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    assert_map (&puzzles[i], puzzles[i].target - 8, puzzles[i].target + 8);
}

static void
count_made (int target, gboolean can_make, gpointer counts)
{
  ((int *) counts)[can_make]++;
}

static void
test_whole_range (void)
{
  const MkHand hand = { 2, { 999, 3 } };

  for (int powers = 0; powers <= 1; powers++)
    {
      int counts[2] = { 0 };

      g_assert_true (mk_map_targets (&hand, &(MkRules){ .powers = powers }, -MK_MAX_TARGET,
                                     MK_MAX_TARGET, count_made, counts, NULL));
      g_assert_cmpint (counts[TRUE], ==, 5); /* 1002, ±996, 2997, 333 */
      g_assert_cmpint (counts[FALSE], ==, 2 * MK_MAX_TARGET + 1 - 5);
    }
}

/* Wherever it is stopped, it says so or has the right answer. */
static void
test_stopped_is_no_answer (void)
{
  const MkPuzzle puzzle = { { 6, { 2, 3, 5, 7, 11, 13 } }, 29000, { .whole = TRUE } };
  const MkClosest expected = mk_find_closest (&puzzle, NULL);
  const MkRemedy remedy = mk_find_remedy (&puzzle, NULL);
  int n_stopped = 0;

  for (int n_polls = 0; n_polls < 200; n_polls += 1 + n_polls / 4)
    {
      g_autoptr (GHashTable) answered = g_hash_table_new (NULL, NULL);
      Map map = { puzzle, answered };
      int polls_left = n_polls;
      const MkStop stop = fixture_stop_after (&polls_left);
      const MkClosest closest = mk_find_closest (&puzzle, &stop);
      MkRemedy found;
      gboolean finished;

      g_assert_cmpint (closest.stopped, ==, polls_left < 0);
      g_assert_cmpint (closest.value, ==, closest.stopped ? 0 : expected.value);
      polls_left = n_polls;
      found = mk_find_remedy (&puzzle, &stop);
      g_assert_true (found == remedy || (found == MK_REMEDY_STOPPED && polls_left < 0));
      polls_left = n_polls;
      finished =
          mk_map_targets (&puzzle.hand, &puzzle.rules, 15010, 15020, check_answer, &map, &stop);
      g_assert_cmpint (finished, ==, polls_left >= 0);
      n_stopped += closest.stopped && found == MK_REMEDY_STOPPED && !finished;
    }
  g_assert_cmpint (n_stopped, >, 0);
}

static void
test_closest (void)
{
  MkPuzzle puzzle = fixture_puzzle ("1 1 1 7", 24);
  MkClosest closest = mk_find_closest (&puzzle, NULL);

  g_assert_cmpint (closest.value, ==, 21);
  fixture_assert_sum (&closest.solution, "(1+1+1)*7");

  puzzle = fixture_puzzle ("3 5", 5); /* 2 and 8 tie */
  g_assert_cmpint (mk_find_closest (&puzzle, NULL).value, ==, 2);
  puzzle.target = 25;
  g_assert_cmpint (mk_find_closest (&puzzle, NULL).value, ==, 15);
  puzzle.target = 26;
  g_assert_false (mk_find_closest (&puzzle, NULL).found);
}

static void
test_remedy (void)
{
  static const struct
  {
    const char *hand;
    MkRules rules;
    MkRemedy remedy;
  } cases[] = {
    { "3 3 8 8", { .whole = TRUE }, MK_REMEDY_FRACTIONS },
    { "1 2 3 4", { .ops = MK_OP_SET_ADD_SUBTRACT }, MK_REMEDY_MULTIPLICATION },
    { "5 5 5 5", { .ops = MK_OP_SET_ADD_SUBTRACT }, MK_REMEDY_DIVISION },
    { "3 3 8 8", { .ops = MK_OP_SET_NO_DIVISION }, MK_REMEDY_DIVISION_AND_FRACTIONS },
    { "1 1 2 5", { 0 }, MK_REMEDY_POWERS },
    { "1 1 2 5", { .ops = MK_OP_SET_NO_DIVISION, .whole = TRUE }, MK_REMEDY_POWERS },
    { "2 2 6", { .powers = TRUE, .ops = MK_OP_SET_ADD_SUBTRACT }, MK_REMEDY_MULTIPLICATION },
    { "1 1 1 1 1 1 1", { 0 }, MK_REMEDY_NONE },
    { "1 1 1 1", { .ops = MK_OP_SET_ADD_SUBTRACT, .whole = TRUE }, MK_REMEDY_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MkPuzzle puzzle = fixture_puzzle (cases[i].hand, 24);

      puzzle.rules = cases[i].rules;
      g_assert_cmpint (mk_find_remedy (&puzzle, NULL), ==, cases[i].remedy);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/targets/against-single-search", test_against_single_search);
  g_test_add_func ("/targets/large-hands", test_large_hands);
  g_test_add_func ("/targets/whole-range", test_whole_range);
  g_test_add_func ("/advice/stopped-is-no-answer", test_stopped_is_no_answer);
  g_test_add_func ("/advice/closest", test_closest);
  g_test_add_func ("/advice/remedy", test_remedy);
  return g_test_run ();
}
