/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is stored, as older releases, editors and administrators leave it. */
#include "support/fixtures.h"
#include "support/playing.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

/* Takes over @backend. */
static void
use_backend (WindowFixture *fixture, GSettingsBackend *backend)
{
  g_object_unref (fixture->settings);
  fixture->settings = g_settings_new_with_backend ("org.make24.Make24", backend);
  g_object_unref (backend);
}

static void
use_key_file (WindowFixture *fixture, const char *text)
{
  g_autofree char *path = g_strconcat (fixture->folder, ".ini", NULL);

  g_mkdir_with_parents (fixture->folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  use_backend (fixture, g_keyfile_settings_backend_new (path, "/", NULL));
}

static void
test_format_1 (WindowFixture *fixture, gconstpointer data)
{
  const MkPuzzle puzzle = { { 5, { 1, 5, 12, 13, 100 } },
                            60,
                            { MK_OP_SET_NO_DIVISION, TRUE, TRUE } };
  const MkRecords records = { 7, { { 41, 5300 }, { 23, 9100 }, { 11, 20400 } } };
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "settings-format-1.ini", NULL), &text, NULL, NULL));
  use_key_file (fixture, text);
  for (int launch = 0; launch < 3; launch++)
    {
      const MkDeal *deal;
      MkPlayModel *play;
      int width;
      int height;

      widgets_open (fixture, NULL);
      g_assert_true (mk_puzzle_equal (mk_window_get_puzzle (MK_WINDOW (fixture->window)), &puzzle));
      widgets_wait_for_label (fixture->window, "* = 60");
      gtk_window_get_default_size (GTK_WINDOW (fixture->window), &width, &height);
      g_assert_true (width == 1000 && height == 700);

      widgets_press (fixture->window, "Play");
      widgets_wait_for_label (fixture->window, PLAYING_READY);
      g_assert_nonnull (widgets_find_label (fixture->window, "Hard"));
      g_assert_nonnull (widgets_find_label (fixture->window, "Streak 7"));
      g_assert_nonnull (widgets_find_label (fixture->window, "No Solution"));
      g_assert_null (widgets_find_label (fixture->window, "0:00"));
      play = mk_store_get_play (fixture->store);
      deal = &playing_get_round (fixture)->deal;
      g_assert_cmpint (mk_play_model_get_game (play).request.max_card, ==, MK_KING);
      g_assert_true (deal->puzzle.hand.n_cards == 5 && deal->puzzle.target == 60);
      g_assert_true (mk_rules_equal (&deal->puzzle.rules, &puzzle.rules));
      g_assert_cmpint (memcmp (mk_progress_get_records (
                                   mk_roster_get_progress (mk_play_model_get_roster (play))),
                               &records, sizeof records),
                       ==, 0);
      widgets_press (fixture->window, "Solve");
      widgets_close (fixture);
    }
}

static void
test_state_comes_back (WindowFixture *fixture, gconstpointer data)
{
  const MkPuzzle puzzle = { { 3, { 0, -999, 5 } },
                            -7,
                            { MK_OP_SET_NO_DIVISION, TRUE, TRUE, TRUE, TRUE } };
  int width;

  widgets_open (fixture, NULL);
  mk_window_solve (MK_WINDOW (fixture->window), &puzzle);
  widgets_press (fixture->window, "Class");
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), 500, 700);
  widgets_close (fixture);

  widgets_open (fixture, NULL);
  g_assert_true (mk_puzzle_equal (mk_window_get_puzzle (MK_WINDOW (fixture->window)), &puzzle));
  widgets_wait_for_label (fixture->window, "Teams");
  g_object_get (fixture->window, "default-width", &width, NULL);
  g_assert_cmpint (width, ==, 500);
}

static void
test_bad_values (WindowFixture *fixture, gconstpointer data)
{
  static const char *const hands[] = { "@ai []", "[5]", "[1, 1000]", "[1, -1000]",
                                       "[1,2,3,4,5,6,7,8,9]" };

  for (gsize i = 0; i < G_N_ELEMENTS (hands); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "[org/make24/Make24]\nhand=%s\ntarget=1000000\noperators='powers'\npage='cheat'\n"
          "window-width=-5\nlevel=7\nrecords=1\n[org/make24/Make24/play]\nmodes={'1': '5x5'}\n",
          hands[i]);

      use_key_file (fixture, text);
      widgets_open (fixture, NULL);
      widgets_wait_for_label (fixture->window, "2 + 4 + 6 + 12 = 24");
      widgets_close (fixture);
      playing_open (fixture);
      g_assert_nonnull (widgets_find_label (fixture->window, "Streak 0"));
      widgets_close (fixture);
    }
}

/* Even with no stand-in for them in memory, as where only some keys are locked. */
static void
test_locked (WindowFixture *fixture, gconstpointer data)
{
  use_backend (fixture, g_null_settings_backend_new ());
  widgets_open (fixture, NULL);
  g_assert_true (gtk_widget_is_sensitive (fixture->window));
  widgets_press (fixture->window, "Play");
  widgets_wait_for_label (fixture->window, "Let’s work out *");
  widgets_press (fixture->window, "Skip");
  widgets_wait_for_label (fixture->window, PLAYING_READY);
  mk_play_model_choose_mode (mk_store_get_play (fixture->store), "hard");
  widgets_wait_for_label (fixture->window, "Hard");
  widgets_press (fixture->window, "Class");
  widgets_press (fixture->window, "3");
  widgets_press (fixture->window, "Start");
  widgets_wait_for_label (fixture->window, "Buzz in when you have it!");
}

int
main (int argc, char **argv)
{
  widgets_init (&argc, &argv);
  widgets_add_test ("/settings/format-1", test_format_1);
  widgets_add_test ("/settings/state-comes-back", test_state_comes_back);
  widgets_add_test ("/settings/bad-values", test_bad_values);
  widgets_add_test ("/settings/locked", test_locked);
  return g_test_run ();
}
