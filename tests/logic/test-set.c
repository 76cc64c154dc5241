/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/dealing/set-file.h"
#include "game/dealing/stage.h"
#include "support/fixtures.h"

static MkSet *
new_list (void)
{
  const MkPuzzle puzzles[] = { fixture_puzzle ("3 3 8 8", 24), fixture_puzzle ("1 1", 3) };
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (MkPuzzle));
  g_autoptr (MkSet) original = NULL;

  original = mk_set_new_listed (g_array_append_vals (list, puzzles, 2));
  return mk_set_copy (original);
}

static void
test_list (void)
{
  g_autoptr (MkSet) source = new_list ();
  int n_done = 0;
  g_autoptr (GArray) deals = mk_set_deal (source, source->count, &n_done, NULL, NULL);

  g_assert_cmpint (n_done, ==, 2);
  fixture_assert_sum (&g_array_index (deals, MkDeal, 0).easiest.sum, "8/(3-8/3)");
  g_assert_cmpint (g_array_index (deals, MkDeal, 1).puzzle.target, ==, 3);
  g_assert_cmpint (g_array_index (deals, MkDeal, 1).n_solutions, ==, 0);
}

static void
test_stop (void)
{
  g_autoptr (MkSet) source = new_list ();
  g_autoptr (GError) error = NULL;
  int polls_left = 0;
  const MkStop stop = fixture_stop_after (&polls_left);

  g_assert_null (mk_set_deal (source, source->count, NULL, &stop, &error));
  g_assert_error (error, MK_DEAL_ERROR, MK_DEAL_ERROR_STOPPED);
}

static MkSet *
new_dealt (const char *name)
{
  MkDealRequest request = mk_stage_new (MK_STAGE_TABLES).request;
  g_autoptr (GArray) deals = NULL;
  MkSet *set;

  request.seed = 4000000000U;
  request.technique = (MkTechnique){ MK_TECHNIQUE_ADD_ON };
  set = mk_set_new_request (&request, 9);
  deals = mk_set_deal (set, set->count, NULL, NULL, NULL);
  mk_set_take_deals (set, deals, TRUE);
  mk_set_rename (set, name);
  for (guint i = 1; i < deals->len; i++)
    g_assert_cmpint (g_array_index (deals, MkDeal, i - 1).difficulty.score, <=,
                     g_array_index (deals, MkDeal, i).difficulty.score);
  return set;
}

static void
assert_comes_back (const MkSet *set)
{
  g_autoptr (GBytes) file = mk_set_write (set);
  g_autoptr (GBytes) csv = mk_set_write_csv (set);
  g_autoptr (MkList) list =
      mk_list_read (g_bytes_get_data (csv, NULL), &(MkListOptions){ 1 }, NULL);
  MkSet *copies[] = { mk_set_read (file, NULL), mk_set_from_list (list, NULL) };

  g_assert_null (list->left_out);
  g_assert_false (g_regex_match_simple (
      "(^|,)\"?([=+@]|-\\D)", strstr (g_bytes_get_data (csv, NULL), "\r\n"), G_REGEX_MULTILINE, 0));
  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autoptr (GBytes) again = mk_set_write (copies[i]);

      g_assert_cmpstr (g_bytes_get_data (again, NULL), ==, g_bytes_get_data (file, NULL));
      mk_set_free (copies[i]);
    }
  for (gsize length = 0; length + 1 < g_bytes_get_size (file); length += 7)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (file, 0, length);

      g_assert_null (mk_set_read (cut, NULL));
    }
}

static void
test_files (void)
{
  static const char *const names[] = { "",    "=1+1", "三年级 3, 3, 8, 8", "\"a\"; [b] (c",
                                       "3/8", "\\n%s" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (MkSet) set = new_dealt (names[i]);
      g_autoptr (MkSet) more = new_list ();

      g_assert_true (mk_set_is_as_dealt (set));
      assert_comes_back (set);
      more->puzzles[0] = (MkPuzzle){ { 5, { -3, 0, 999, 13, 2 } },
                                     -2026,
                                     { MK_OP_SET_NO_DIVISION, TRUE, TRUE, TRUE, TRUE } };
      g_assert_true (mk_set_append (set, more, NULL));
      g_assert_false (mk_set_is_as_dealt (set));
      assert_comes_back (set);
    }
}

static void
test_limit (void)
{
  g_autoptr (MkSet) set = mk_set_new ();
  g_autoptr (MkSet) more = new_list ();

  while (mk_set_append (set, more, NULL))
    ;
  g_assert_cmpint (set->count, ==, MK_MAX_HANDS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/set/list", test_list);
  g_test_add_func ("/set/stop", test_stop);
  g_test_add_func ("/set/files", test_files);
  g_test_add_func ("/set/limit", test_limit);
  return g_test_run ();
}
