/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Players, and what they stored. test-history.c has the accidents. */
#include "game/coach/history.h"
#include "support/rounds.h"
#include "wording/coaching.h"

typedef struct
{
  char *folder;
  MkRoster *roster;
} Fixture;

static const MkRecords old_records = { 7, { { 41, 5300 }, { 23, 9100 }, { 11, 20400 } } };

static void
set_up (Fixture *fixture, gconstpointer records)
{
  fixture->folder = rounds_make_folder ();
  fixture->roster = rounds_open (fixture->folder, records);
}

static void
tear_down (Fixture *fixture, gconstpointer records)
{
  rounds_settle (fixture->roster);
  g_assert_finalize_object (fixture->roster);
  rounds_remove_folder (fixture->folder);
  g_free (fixture->folder);
}

static void
restart (Fixture *fixture, const MkRecords *records)
{
  mk_roster_flush (fixture->roster);
  g_object_unref (fixture->roster);
  fixture->roster = rounds_open (fixture->folder, records);
}

static const MkProgress *
progress_of (MkRoster *roster, const char *id)
{
  mk_roster_choose (roster, id);
  rounds_settle (roster);
  return mk_roster_get_progress (roster);
}

static const MkRecords *
records_of (MkRoster *roster)
{
  return mk_progress_get_records (mk_roster_get_progress (roster));
}

static void
assert_records (MkRoster *roster, const MkRecords *expected)
{
  g_assert_true (memcmp (records_of (roster), expected, sizeof *expected) == 0);
}

static void
test_no_set_up (Fixture *fixture, gconstpointer data)
{
  g_autofree char *folder = g_build_filename (fixture->folder, "new", "folder", NULL);
  g_autoptr (MkRoster) roster = mk_roster_new (folder, &(MkRecords){ 0 });
  g_autofree char *name = NULL;
  const MkResult result = rounds_result ("1 2 3 4", MK_OUTCOME_WON);

  g_assert_true (mk_roster_is_busy (roster));
  g_assert_null (mk_roster_get_progress (roster));
  rounds_settle (roster);
  name = mk_word_player (mk_roster_get_current_player (roster));
  g_assert_cmpstr (name, ==, "Player 1");
  g_assert_true (mk_progress_is_new (mk_roster_get_progress (roster)));
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));

  mk_roster_record (roster, &result);
  g_assert_cmpuint (records_of (roster)->streak, ==, 1);
  g_assert_true (mk_roster_is_busy (roster));
  rounds_settle (roster);
  g_assert_true (g_file_test (folder, G_FILE_TEST_IS_DIR));
}

static void
record_leaving (MkRoster *roster)
{
  const MkResult result = rounds_result ("1 2 3 4", MK_OUTCOME_LEFT);

  mk_roster_record (roster, &result);
}

static void
test_own_histories (Fixture *fixture, gconstpointer data)
{
  rounds_play (fixture->roster, "3 3 8 8", MK_OUTCOME_SHOWN);
  rounds_play (fixture->roster, "1 1 1 8", MK_OUTCOME_WON);
  g_signal_connect (fixture->roster, "leaving", G_CALLBACK (record_leaving), NULL);
  g_assert_true (
      mk_progress_is_new (progress_of (fixture->roster, mk_roster_add (fixture->roster, "Bo"))));
  rounds_play (fixture->roster, "1 1 1 8", MK_OUTCOME_WON);

  restart (fixture, NULL);
  g_assert_cmpstr (mk_roster_get_current_player (fixture->roster)->name, ==, "Bo");
  g_assert_cmpuint (mk_progress_count_misses (mk_roster_get_progress (fixture->roster)), ==, 0);
  g_assert_cmpuint (records_of (fixture->roster)->streak, ==, 1);
  g_assert_cmpuint (mk_progress_count_misses (progress_of (fixture->roster, "1")), ==, 1);
  g_assert_cmpuint (records_of (fixture->roster)->streak, ==, 0);
}

static void
test_quick_changes (Fixture *fixture, gconstpointer data)
{
  rounds_play (fixture->roster, "1 1 1 8", MK_OUTCOME_WON);
  for (int i = 0; i < 20; i++)
    mk_roster_choose (fixture->roster, mk_roster_add (fixture->roster, ""));
  mk_roster_remove (fixture->roster, mk_roster_get_current (fixture->roster));
  rounds_settle (fixture->roster);
  g_assert_cmpuint (records_of (fixture->roster)->streak, ==, 1);

  restart (fixture, NULL);
  g_assert_cmpuint (mk_roster_count_players (fixture->roster), ==, 20);
  g_assert_cmpstr (mk_roster_add (fixture->roster, ""), ==, "22");
}

static void
test_names (Fixture *fixture, gconstpointer data)
{
  static const char *const names[] = {
    "../x", "<b>", "=1+1", "a\tb", "Ann",      "ann",   "Ann", "a\nb\r",
    ";",    " x ", "%s%n", "100%", "%41\\n\\", "小明👧", "\t;", "make24\t9",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      progress_of (fixture->roster, mk_roster_add (fixture->roster, "Before"));
      mk_roster_rename (fixture->roster, mk_roster_get_current (fixture->roster), names[i]);
      rounds_play (fixture->roster, "1 1 1 8", MK_OUTCOME_WON);
    }
  restart (fixture, NULL);
  g_assert_cmpuint (mk_roster_count_players (fixture->roster), ==, 1 + G_N_ELEMENTS (names));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const MkPlayer *player = mk_roster_get_player (fixture->roster, i + 1);
      g_autofree char *shown = mk_word_player (player);

      g_assert_cmpstr (shown, ==, names[i]);
      g_assert_cmpuint (mk_progress_get_tally (progress_of (fixture->roster, player->id)).tries, ==,
                        1);
    }
}

static void
test_carried_once (Fixture *fixture, gconstpointer data)
{
  for (int i = 0; i < 3; i++)
    {
      assert_records (fixture->roster, data);
      g_assert_false (mk_progress_is_new (mk_roster_get_progress (fixture->roster)));
      restart (fixture, i == 0 ? NULL : data);
    }
  rounds_play (fixture->roster, "1 1 1 8", MK_OUTCOME_WON);
  restart (fixture, data);
  g_assert_cmpuint (records_of (fixture->roster)->streak, ==, 8);
  g_assert_cmpuint (records_of (fixture->roster)->levels[MK_LEVEL_EASY].solved, ==, 42);
  g_assert_true (
      mk_progress_is_new (progress_of (fixture->roster, mk_roster_add (fixture->roster, ""))));
}

static void
test_reset (Fixture *fixture, gconstpointer data)
{
  rounds_play (fixture->roster, "3 3 8 8", MK_OUTCOME_SHOWN);
  mk_roster_reset_records (fixture->roster);
  g_assert_true (mk_records_are_empty (records_of (fixture->roster)));
  restart (fixture, data);
  g_assert_true (mk_records_are_empty (records_of (fixture->roster)));
  g_assert_cmpuint (mk_progress_count_misses (mk_roster_get_progress (fixture->roster)), ==, 1);
}

static void
test_remove_last (Fixture *fixture, gconstpointer data)
{
  g_autofree char *history = g_build_filename (fixture->folder, "player-1.tsv", NULL);

  mk_roster_remove (fixture->roster, "1");
  g_assert_cmpstr (mk_roster_get_current (fixture->roster), ==, "2");
  restart (fixture, data);
  g_assert_cmpuint (mk_roster_count_players (fixture->roster), ==, 1);
  g_assert_cmpstr (mk_roster_get_current (fixture->roster), ==, "2");
  g_assert_true (mk_progress_is_new (mk_roster_get_progress (fixture->roster)));
  g_assert_true (g_file_test (history, G_FILE_TEST_EXISTS));
}

static char *
read_sample (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data", "players-format-1", name, NULL), &text, NULL,
      NULL));
  return text;
}

static void
test_format_1 (Fixture *fixture, gconstpointer data)
{
  static const char *const files[] = { "players.tsv", "player-1.tsv", "player-2.tsv",
                                       "player-3.tsv" };
  static const MkRecords expected = { 1, { { 42, 4200 }, { 24, 9100 }, { 12, 20400 } } };
  const MkProgress *progress;

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *text = read_sample (files[i]);
      g_autofree char *path = g_build_filename (fixture->folder, files[i], NULL);

      g_assert_true (g_file_set_contents (path, text, -1, NULL));
    }
  restart (fixture, &old_records);
  g_assert_cmpuint (mk_roster_count_players (fixture->roster), ==, 2);
  g_assert_cmpstr (mk_roster_get_player (fixture->roster, 0)->name, ==, "小明");
  g_assert_cmpstr (mk_roster_get_current_player (fixture->roster)->name, ==, "Ann\tLee 100%");
  g_assert_true (mk_records_are_empty (records_of (fixture->roster)));

  progress = progress_of (fixture->roster, "1");
  assert_records (fixture->roster, &expected);
  g_assert_cmpuint (mk_progress_get_tally (progress).tries, ==, 5);
  g_assert_cmpuint (mk_progress_count_days (progress), ==, 3);
  g_assert_cmpuint (mk_progress_count_misses (progress), ==, 2);
  g_assert_cmpint (mk_progress_get_best_sprint (progress), ==, 9);
  g_assert_cmpint (mk_progress_get_stars (progress, (MkTechnique){ MK_TECHNIQUE_FACTORS, 3, 8 }),
                   ==, 2);
}

static void
copy_round (const MkResult *result, gpointer history)
{
  mk_history_add_round (history, result);
}

/* The sample has every mode, outcome and rule, so this holds each field to its spelling. */
static void
test_format_1_is_written (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MkJournal) sample = mk_journal_new (
      g_test_get_filename (G_TEST_DIST, "data", "players-format-1", NULL), "player-1.tsv");
  g_autoptr (MkJournal) copy = mk_journal_new (fixture->folder, "copy.tsv");
  g_autofree char *path = g_build_filename (fixture->folder, "copy.tsv", NULL);
  g_autofree char *expected = read_sample ("player-1.tsv");
  g_autofree char *written = NULL;

  mk_history_add_records (copy, &old_records);
  g_assert_true (mk_history_read (sample, copy_round, copy, NULL, NULL));
  g_assert_true (mk_journal_save (copy, NULL));
  g_assert_true (g_file_get_contents (path, &written, NULL, NULL));
  g_assert_cmpstr (written, ==, expected);
}

static void
test_export (void)
{
  g_autoptr (MkJournal) sample = mk_journal_new (
      g_test_get_filename (G_TEST_DIST, "data", "players-format-1", NULL), "player-1.tsv");
  g_autoptr (GString) csv = mk_export_csv (sample, &mk_export_words, NULL, NULL);
  g_auto (GStrv) rows = g_strsplit (csv->str, "\r\n", -1);

  g_assert_cmpuint (g_strv_length (rows), ==, 1 + 8 + 1);
  g_assert_true (g_str_has_prefix (rows[0], "\uFEFFWhen,Cards,Target,"));
  g_assert_cmpstr (rows[1], ==,
                   "2026-01-01T20:00:00+08:00,\"[1, 1, 3, 8]\",24,,Easy,Won,4,0,0,"
                   "\"[3 × 8 + 1 − 1]\",Easy,2440,\"Make 3 × 8 / Cancel a pair\"");

  /* Past its time, every cell is empty, a whole number, or text that starts as no formula or date
   * does. */
  for (int i = 1; i <= 8; i++)
    g_assert_true (g_regex_match_simple (
        "^[0-9T:+-]{25}(,(|-?[0-9]+|[\\[A-Z][^,\"]*|\"[\\[A-Z][^\"]*\")){12}$", rows[i], 0, 0));
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer), const MkRecords *records)
{
  g_test_add (path, Fixture, records, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "CST-8", TRUE);
  g_test_init (&argc, &argv, NULL);
  add_test ("/roster/no-set-up", test_no_set_up, NULL);
  add_test ("/roster/own-histories", test_own_histories, NULL);
  add_test ("/roster/quick-changes", test_quick_changes, NULL);
  add_test ("/roster/names", test_names, NULL);
  add_test ("/roster/carried-once", test_carried_once, &old_records);
  add_test ("/roster/reset", test_reset, &old_records);
  add_test ("/roster/remove-last", test_remove_last, &old_records);
  add_test ("/roster/format-1", test_format_1, NULL);
  add_test ("/roster/format-1-is-written", test_format_1_is_written, NULL);
  g_test_add_func ("/roster/export", test_export);
  return g_test_run ();
}
