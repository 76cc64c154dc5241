/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/app/launch.h"
#include "support/fixtures.h"

static gboolean
launch_on (MkPuzzle *puzzle, const char *arguments, GError **error)
{
  g_autofree char *line = g_strconcat ("make24 ", arguments, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_auto (MkLaunch) launch = { 0 };

  if (!mk_launch_parse (&launch, argv, error) || !mk_launch_get_puzzle (&launch, puzzle, error))
    return FALSE;
  g_assert_true (mk_launch_has_puzzle (&launch));
  g_assert_cmpint (launch.play, ==, strstr (arguments, "--play") != NULL);
  return TRUE;
}

static void
assert_becomes (MkPuzzle *puzzle, const char *arguments, const char *hand, int target,
                MkRules rules)
{
  MkPuzzle wanted = fixture_puzzle (hand, target);

  wanted.rules = rules;
  g_test_message ("%s", arguments);
  g_assert_true (launch_on (puzzle, arguments, NULL));
  g_assert_true (mk_puzzle_equal (puzzle, &wanted));
}

static void
assert_refused (const char *arguments, const char *message)
{
  const MkPuzzle before = fixture_puzzle ("1 2 3 4 5 6 7", 24);
  MkPuzzle puzzle = before;
  g_autoptr (GError) error = NULL;

  g_assert_false (launch_on (&puzzle, arguments, &error));
  g_assert_nonnull (strstr (error->message, message));
  g_assert_true (mk_puzzle_equal (&puzzle, &before));
}

static void
test_only_what_is_given_changes (void)
{
  MkPuzzle puzzle = fixture_puzzle ("1 1", 10);

  assert_becomes (&puzzle, "--any-cards 1 2 3 4", "1 2 3 4", 10, (MkRules){ .any_cards = TRUE });
  assert_becomes (&puzzle, "--whole", "1 2 3 4", 10, (MkRules){ .whole = TRUE, .any_cards = TRUE });
  assert_becomes (&puzzle, "--no-any-cards -t24", "1 2 3 4", 24, (MkRules){ .whole = TRUE });
  assert_becomes (&puzzle, "--no-whole 3 4 -6 10", "3 4 -6 10", 24, (MkRules){ 0 });
  assert_becomes (&puzzle, "--play -9 9 9 9 = 36", "-9 9 9 9", 36, (MkRules){ 0 });
}

static void
test_powers_and_large_hands (void)
{
  MkPuzzle puzzle = fixture_puzzle ("1 1", 24);

  assert_becomes (&puzzle, "--powers --cards 6", "1 1 3 4 5 6", 24, (MkRules){ .powers = TRUE });
  assert_becomes (&puzzle, "1 2 3 4 5 6 7", "1 2 3 4 5 6 7", 24, (MkRules){ 0 });
  assert_refused ("--powers 1 2 3 4 5 6 7 8", "owers");
  assert_refused ("--powers", "owers");
}

static void
test_play_needs_a_hand (void)
{
  assert_refused ("--play", "needs a hand");
  assert_refused ("--play 3388 --worksheet a.pdf", "does not go with --worksheet");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/launch/only-what-is-given-changes", test_only_what_is_given_changes);
  g_test_add_func ("/launch/powers-and-large-hands", test_powers_and_large_hands);
  g_test_add_func ("/launch/play-needs-a-hand", test_play_needs_a_hand);
  return g_test_run ();
}
