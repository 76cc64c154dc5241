/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/coach.h"
#include "support/fixtures.h"
#include "support/rounds.h"

static const MkTechnique three_by_eight = { MK_TECHNIQUE_FACTORS, 3, 8 };

static void
add (MkProgress *progress, const char *hand, MkOutcome outcome, int n_hints, int day)
{
  MkResult result = rounds_result (hand, outcome);

  result.n_hints = n_hints;
  result.date += day * ROUNDS_DAY;
  mk_progress_add (progress, &result);
}

static guint
count_due (const MkProgress *progress, int day)
{
  return mk_progress_count_due (progress, ROUNDS_START + day * ROUNDS_DAY);
}

static void
assert_due_from (const MkProgress *progress, int day)
{
  g_assert_cmpuint (count_due (progress, day - 1), ==, 0);
  g_assert_cmpuint (count_due (progress, day), ==, 1);
}

static void
assert_next (const MkProgress *progress, int day, const char *hand)
{
  const MkPuzzle expected = fixture_puzzle (hand, MK_DEFAULT_TARGET);
  MkPuzzle puzzle;

  g_assert_true (mk_coach_next_review (progress, ROUNDS_START + day * ROUNDS_DAY, TRUE, &puzzle));
  g_assert_true (mk_puzzle_equal (&puzzle, &expected));
}

static void
test_clean_win (void)
{
  g_autoptr (MkProgress) progress = mk_progress_new ();
  const MkRecords *records = mk_progress_get_records (progress);
  const int before = mk_progress_get_rating (progress);

  g_assert_true (mk_progress_is_new (progress));
  add (progress, "1 1 1 8", MK_OUTCOME_WON, 0, 0);
  g_assert_false (mk_progress_is_new (progress));
  g_assert_cmpint (mk_progress_get_rating (progress), >, before);
  g_assert_cmpuint (records->streak, ==, 1);
  g_assert_cmpuint (records->levels[MK_LEVEL_EASY].best_ms, ==, 5500);
  g_assert_cmpuint (mk_progress_get_skill (progress, three_by_eight).tally.wins, ==, 1);
  g_assert_cmpuint (mk_progress_count_misses (progress), ==, 0);
}

static void
test_hinted_win (void)
{
  g_autoptr (MkProgress) progress = mk_progress_new ();
  const MkRecords *records = mk_progress_get_records (progress);
  const int rating = mk_progress_get_rating (progress);
  const double aim = mk_progress_get_aim (progress);

  add (progress, "1 1 1 8", MK_OUTCOME_WON, 1, 0);
  g_assert_cmpuint (records->levels[MK_LEVEL_EASY].solved, ==, 1);
  g_assert_cmpuint (mk_progress_get_tally (progress).wins, ==, 1);
  g_assert_cmpuint (records->levels[MK_LEVEL_EASY].best_ms, ==, 0);
  g_assert_cmpuint (records->streak, ==, 0);
  g_assert_cmpint (mk_progress_get_rating (progress), ==, rating);
  g_assert_cmpfloat (mk_progress_get_aim (progress), <, aim);
  g_assert_cmpuint (mk_progress_count_misses (progress), ==, 1);
}

static void
test_no_try (void)
{
  g_autoptr (MkProgress) progress = mk_progress_new ();
  MkResult chosen = rounds_result ("3 3 8 8", MK_OUTCOME_SHOWN);
  guint n_points;

  add (progress, "1 1 1 8", MK_OUTCOME_WON, 0, 0);
  chosen.mode = MK_MODE_THIS_HAND;
  chosen.date += ROUNDS_DAY;
  mk_progress_add (progress, &chosen);
  add (progress, "1 2 3 4", MK_OUTCOME_TIMED_OUT, 1, 2);
  g_assert_cmpuint (mk_progress_get_records (progress)->streak, ==, 1);
  add (progress, "1 2 3 4", MK_OUTCOME_LEFT, 1, 3);
  g_assert_cmpuint (mk_progress_get_records (progress)->streak, ==, 0);

  mk_progress_get_course (progress, &n_points);
  g_assert_cmpuint (n_points, ==, 1);
  g_assert_cmpuint (mk_progress_get_tally (progress).tries, ==, 1);
  g_assert_cmpuint (mk_progress_count_days (progress), ==, 1);
  g_assert_cmpuint (mk_progress_count_misses (progress), ==, 0);
}

static void
test_first_tries_only (void)
{
  g_autoptr (MkProgress) progress = mk_progress_new ();
  int rating = mk_progress_get_rating (progress);

  add (progress, "1 1 1 8", MK_OUTCOME_SHOWN, 0, 0);
  g_assert_cmpint (mk_progress_get_rating (progress), <, rating);
  rating = mk_progress_get_rating (progress);
  add (progress, "8 1 1 1", MK_OUTCOME_WON, 0, 0);
  add (progress, "1 1 1 1", MK_OUTCOME_SKIPPED, 0, 0);
  g_assert_cmpint (mk_progress_get_rating (progress), ==, rating);
  g_assert_cmpuint (mk_progress_count_misses (progress), ==, 1);
}

/* Two misses are never enough, however surprising. */
static void
test_too_few_misses (void)
{
  const MkRating rating = { .value = 9000, .n_rounds = 100 };
  MkDoubt doubt = { 0 };

  for (int difficulty = 2000; difficulty <= 12000; difficulty += 100)
    {
      doubt = (MkDoubt){ 0 };
      mk_doubt_enter (&doubt, &rating, difficulty, 1, FALSE, 1);
      mk_doubt_enter (&doubt, &rating, difficulty, 1, FALSE, 1);
      g_assert_false (doubt.is_weak);
    }
  for (int i = 0; i < 6; i++)
    mk_doubt_enter (&doubt, &rating, (int) rating.value, 1, FALSE, 1);
  g_assert_true (doubt.is_weak);
}

static void
test_telling_hands (void)
{
  const MkRating rating = { .value = 4000, .n_rounds = 100 };
  const double near = mk_doubt_expect_evidence (&rating, 4000);

  g_assert_cmpfloat (near, >, 3 * mk_doubt_expect_evidence (&rating, 2500));
  g_assert_cmpfloat (near, >, 3 * mk_doubt_expect_evidence (&rating, 5500));
}

static void
test_best_scores (void)
{
  g_autoptr (MkProgress) progress = mk_progress_new ();
  MkResult result = rounds_result ("1 1 1 8", MK_OUTCOME_WON);

  result.drilled = three_by_eight;
  for (result.score = 2; result.score >= 0; result.score--)
    {
      result.mode = MK_MODE_DRILL;
      mk_progress_add (progress, &result);
      result.mode = MK_MODE_SPRINT;
      mk_progress_add (progress, &result);
    }
  g_assert_cmpint (mk_progress_get_best_sprint (progress), ==, 2);

  mk_progress_set_records (progress, &(MkRecords){ 0 });
  g_assert_cmpint (mk_progress_get_best_sprint (progress), ==, 0);
  g_assert_cmpint (mk_progress_get_stars (progress, three_by_eight), ==, 2);
}

static void
test_schedule (void)
{
  g_autoptr (MkProgress) progress = mk_progress_new ();

  add (progress, "3 3 8 8", MK_OUTCOME_SHOWN, 0, 0);
  assert_due_from (progress, 1);
  add (progress, "3 8 3 8", MK_OUTCOME_WON, 0, 1);
  assert_due_from (progress, 4);
  add (progress, "3 3 8 8", MK_OUTCOME_SKIPPED, 0, 4);
  assert_due_from (progress, 5);
  add (progress, "3 3 8 8", MK_OUTCOME_WON, 2, 5);
  assert_due_from (progress, 8);
  add (progress, "3 3 8 8", MK_OUTCOME_WON, 0, 8);
  assert_due_from (progress, 15);
  add (progress, "8 8 3 3", MK_OUTCOME_WON, 0, 9);
  g_assert_cmpuint (mk_progress_count_misses (progress), ==, 0);
}

static void
test_turns (void)
{
  g_autoptr (MkProgress) progress = mk_progress_new ();
  MkPuzzle puzzle;

  g_assert_false (mk_coach_next_review (progress, ROUNDS_START, TRUE, &puzzle));
  add (progress, "3 3 8 8", MK_OUTCOME_SHOWN, 0, 0);
  add (progress, "1 5 5 5", MK_OUTCOME_SHOWN, 0, 0);
  g_assert_false (mk_coach_next_review (progress, ROUNDS_START, FALSE, &puzzle));
  assert_next (progress, 0, "3 3 8 8");
  add (progress, "3 3 8 8", MK_OUTCOME_LEFT, 0, 0);
  assert_next (progress, 0, "1 5 5 5");

  /* One that is due goes before one that has waited longer. */
  add (progress, "1 5 5 5", MK_OUTCOME_WON, 0, 0);
  add (progress, "3 3 8 8", MK_OUTCOME_SHOWN, 0, 0);
  assert_next (progress, 0, "1 5 5 5");
  assert_next (progress, 1, "3 3 8 8");
}

static void
test_clock_jumps_back (void)
{
  g_autoptr (MkProgress) progress = mk_progress_new ();
  const MkRatingPoint *course;
  guint n_points;

  add (progress, "1 1 1 8", MK_OUTCOME_WON, 0, 0);
  add (progress, "3 3 8 8", MK_OUTCOME_SHOWN, 0, 20000);
  add (progress, "1 2 3 4", MK_OUTCOME_WON, 0, 0);
  g_assert_cmpuint (count_due (progress, 0), ==, 1);
  g_assert_cmpuint (mk_progress_count_days (progress), ==, 2);
  g_assert_cmpuint (mk_progress_get_records (progress)->streak, ==, 1);
  course = mk_progress_get_course (progress, &n_points);
  g_assert_cmpint (course[n_points - 1].rating, ==, mk_progress_get_rating (progress));
}

/* In Beijing a day begins at 16:00 UTC. */
static void
test_local_days (void)
{
  g_autoptr (MkProgress) progress = mk_progress_new ();
  const gint64 midnight = ROUNDS_START + ROUNDS_DAY / 6;
  GDate date = { 0 };

  g_date_set_dmy (&date, 2, G_DATE_JANUARY, 2026);
  g_assert_cmpint (mk_progress_get_day (progress, midnight), ==, (int) g_date_get_julian (&date));
  g_assert_cmpint (mk_progress_get_day (progress, midnight - 1), ==,
                   (int) g_date_get_julian (&date) - 1);
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "CST-8", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/progress/clean-win", test_clean_win);
  g_test_add_func ("/progress/hinted-win", test_hinted_win);
  g_test_add_func ("/progress/no-try", test_no_try);
  g_test_add_func ("/progress/first-tries-only", test_first_tries_only);
  g_test_add_func ("/progress/too-few-misses", test_too_few_misses);
  g_test_add_func ("/progress/telling-hands", test_telling_hands);
  g_test_add_func ("/progress/best-scores", test_best_scores);
  g_test_add_func ("/progress/schedule", test_schedule);
  g_test_add_func ("/progress/turns", test_turns);
  g_test_add_func ("/progress/clock-jumps-back", test_clock_jumps_back);
  g_test_add_func ("/progress/local-days", test_local_days);
  return g_test_run ();
}
