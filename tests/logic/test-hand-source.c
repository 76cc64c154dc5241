/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/dealing/hand-source.h"
#include "support/fixtures.h"

static MkHandSource *
new_list (void)
{
  const MkPuzzle puzzles[] = { fixture_puzzle ("3 3 8 8", 24), fixture_puzzle ("1 1", 3) };
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (MkPuzzle));
  g_autoptr (MkHandSource) original = NULL;

  original = mk_hand_source_new_listed (g_array_append_vals (list, puzzles, 2));
  return mk_hand_source_copy (original);
}

static void
test_list (void)
{
  g_autoptr (MkHandSource) source = new_list ();
  int n_done = 0;
  g_autoptr (GArray) deals = mk_hand_source_deal (source, source->count, &n_done, NULL, NULL);

  g_assert_cmpint (n_done, ==, 2);
  fixture_assert_sum (&g_array_index (deals, MkDeal, 0).easiest.sum, "8/(3-8/3)");
  g_assert_cmpint (g_array_index (deals, MkDeal, 1).puzzle.target, ==, 3);
  g_assert_cmpint (g_array_index (deals, MkDeal, 1).n_solutions, ==, 0);
}

static void
test_stop (void)
{
  g_autoptr (MkHandSource) source = new_list ();
  g_autoptr (GError) error = NULL;
  int polls_left = 0;
  const MkStop stop = fixture_stop_after (&polls_left);

  g_assert_null (mk_hand_source_deal (source, source->count, NULL, &stop, &error));
  g_assert_error (error, MK_DEAL_ERROR, MK_DEAL_ERROR_STOPPED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hand-source/list", test_list);
  g_test_add_func ("/hand-source/stop", test_stop);
  return g_test_run ();
}
