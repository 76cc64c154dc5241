/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/class/contest-file.h"
#include "game/class/scores.h"
#include "support/fixtures.h"
#include "support/rounds.h"
#include "support/test-clock.h"
#include "system/stored.h"

#define SECONDS 30
#define N_HANDS 5

static MkContest *
new_contest (int n_teams, TestClock *clock)
{
  /* Worth 1, 3, 2, 2 and 3. The third has no solution, and the first has several. */
  static const char *const hands[N_HANDS] = { "1 2 3 4", "3 3 8 8", "1 1 1 1", "2 4 6 12",
                                              "1 5 5 5" };
  const char *names[MK_MAX_TEAMS + 1] = { "", "a;b", "<b>\\n%s", "三班", "\t", "=1+1", "", "x" };
  MkContest *contest;

  names[n_teams] = NULL;
  test_clock_init (clock);
  contest = mk_contest_new (&(MkLineUp){ SECONDS, names, "三(2)班" }, &clock->clock);
  for (int i = 0; i < N_HANDS; i++)
    {
      const MkPuzzle puzzle = fixture_puzzle (hands[i], 24);
      MkDeal deal;

      g_assert_true (fixture_deal (&puzzle, &deal));
      mk_contest_add_hand (contest, &deal);
    }
  mk_contest_set_watched (contest, TRUE);
  return contest;
}

static gboolean
tap (MkContest *contest, int team)
{
  const gboolean has_buzzed = mk_contest_press (contest, team);

  mk_contest_release (contest, team);
  return has_buzzed;
}

static void
test_stages (void)
{
  /* The hand, and then the stage: cards, hint, so many steps, others or the end. */
  static const char walk[] = "0c0h0102030o1c1h1112132c2h203c3h3132333o4c4h4142434e";
  TestClock clock;
  g_autoptr (MkContest) contest = new_contest (0, &clock);
  const int n_stops = (int) strlen (walk) / 2;

  for (int i = 0; i < 2 * n_stops - 1; i++)
    {
      const char *stop = &walk[(gsize) 2 * (gsize) (i < n_stops ? i : 2 * n_stops - 2 - i)];

      const MkContestHand *hand = mk_contest_get_hand (contest);

      g_assert_cmpint (contest->round, ==, stop[0] - '0');
      g_assert_cmpint (contest->is_over                   ? 'e'
                       : hand->reveal == MK_REVEAL_ANSWER ? '0' + hand->n_steps_shown
                                                          : "ch-o"[hand->reveal],
                       ==, stop[1]);
      (i < n_stops - 1 ? mk_contest_go_on : mk_contest_go_back) (contest);
    }
}

static void
test_buzzers (void)
{
  TestClock clock;
  g_autoptr (MkContest) contest = new_contest (4, &clock);

  clock.ms += 5000;
  g_assert_true (tap (contest, 1));
  g_assert_false (mk_contest_press (contest, 2));
  mk_contest_take_answer (contest, FALSE);
  g_assert_false (tap (contest, 1));
  g_assert_false (mk_contest_press (contest, 2)); /* it is still held */
  mk_contest_release (contest, 2);
  g_assert_true (tap (contest, 2));

  clock.ms += (gint64) MK_BUZZER_SECONDS * 1000;
  mk_contest_take_answer (contest, TRUE);
  g_assert_cmpint (contest->lost_buzz, ==, MK_BUZZ_LATE);
  g_assert_cmpint (mk_contest_get_ms_left (contest), ==, SECONDS * 1000 - 5000);

  mk_contest_toggle_pause (contest);
  clock.ms += 99000;
  g_assert_false (tap (contest, 3));
  mk_contest_toggle_pause (contest);
  g_assert_true (tap (contest, 3));
  mk_contest_take_answer (contest, TRUE);
  g_assert_cmpint (mk_contest_get_score (contest, 3), ==, 1);
  g_assert_false (tap (contest, 0));

  mk_contest_next_hand (contest);
  clock.ms += (gint64) SECONDS * 1000;
  g_assert_false (tap (contest, 1));
}

static void
test_ranking (void)
{
  static const int winners[N_HANDS] = { 2, 1, 2, MK_NO_TEAM, 3 };
  static const MkPlacing expected[] = { { 1, 3, 1 }, { 2, 3, 1 }, { 0, 0, 3 }, { 3, 0, 3 } };
  TestClock clock;
  g_autoptr (MkContest) contest = new_contest (4, &clock);
  g_autoptr (MkSet) missed = NULL;
  MkPlacing standings[MK_MAX_TEAMS];

  for (int round = 0; round < N_HANDS; round++)
    {
      mk_contest_go_on (contest);
      mk_contest_toggle_award (contest, winners[round]);
      mk_contest_next_hand (contest);
    }
  mk_contest_undo_award (contest);
  mk_contest_get_placings (contest, standings);
  g_assert_cmpint (memcmp (standings, expected, sizeof expected), ==, 0);
  missed = mk_contest_to_set (contest, TRUE);
  g_assert_cmpint (missed->count, ==, 2);
  g_assert_cmpint (missed->puzzles[1].hand.cards[1], ==, 5);
  g_assert_cmpuint (mk_contest_get_tied (contest), ==, 6);
  mk_contest_add_bonus (contest, 2, -1);
  g_assert_cmpuint (mk_contest_get_tied (contest), ==, 0);
}

static void
test_passing_over (void)
{
  TestClock clock;
  g_autoptr (MkContest) contest = new_contest (2, &clock);

  clock.ms += 4000;
  mk_contest_next_hand (contest);
  mk_contest_next_hand (contest);
  mk_contest_go_back (contest);
  g_assert_true (contest->round == 1 && mk_contest_get_hand (contest)->reveal == MK_REVEAL_CARDS
                 && mk_contest_is_open (contest));
  mk_contest_go_back (contest);
  g_assert_cmpint (mk_contest_get_ms_left (contest), ==, SECONDS * 1000 - 4000);
  mk_contest_show_answer (contest);
  mk_contest_finish (contest);
  g_assert_cmpint (mk_contest_count_missed (contest), ==, 1);
}

static void
test_entry_stops_the_buzzer (void)
{
  TestClock clock;
  g_autoptr (MkContest) contest = new_contest (4, &clock);

  g_assert_true (tap (contest, 2));
  clock.ms += 19000;
  mk_contest_begin_entry (contest);
  clock.ms += 60000;
  mk_contest_take_answer (contest, TRUE);
  g_assert_cmpint (mk_contest_get_winner (contest, 0), ==, 2);
  mk_contest_go_on (contest);
  g_assert_cmpint (contest->round, ==, 1);
}

static void
test_papers (void)
{
  TestClock clock;
  g_autoptr (MkContest) contest = new_contest (0, &clock);
  g_autofree int *order = mk_order_paper (N_HANDS, 1);

  mk_contest_set_paper (contest, 1);
  for (int place = 0; place < N_HANDS; place++)
    {
      g_assert_true (contest->round == order[place] && mk_contest_get_place (contest) == place);
      mk_contest_next_hand (contest);
    }
  g_assert_true (contest->is_over);
}

/* The test's own account of a contest, kept from what each call should do. */
typedef struct
{
  int winners[N_HANDS];
  int awarded_at[N_HANDS];
  guint held;
} Account;

static void
note_award (Account *account, int round, int team, int when)
{
  account->winners[round] = team;
  account->awarded_at[round] = team != MK_NO_TEAM ? when : 0;
}

static void
press_at_random (MkContest *contest, Account *account, int team)
{
  int holder;
  gboolean has_buzzed;

  mk_contest_check_time (contest);
  holder = contest->buzzer;
  has_buzzed = mk_contest_press (contest, team);
  g_assert_cmpint (contest->buzzer, ==, has_buzzed ? team : holder);
  if (holder != MK_NO_TEAM
      || ((account->held | mk_contest_get_hand (contest)->shut_out) >> team & 1) != 0)
    g_assert_false (has_buzzed);
  account->held |= 1U << team;
}

static void
act_at_random (MkContest *contest, Account *account, TestClock *clock, GRand *rand, int when)
{
  static void (*const moves[]) (MkContest *) = { mk_contest_go_on, mk_contest_go_back,
                                                 mk_contest_go_back, mk_contest_next_hand };
  const int team = g_rand_int_range (rand, 0, mk_contest_count_teams (contest));
  const int round = contest->round;
  const int roll = g_rand_int_range (rand, 0, 20);
  int newest = 0;

  if (roll < 5)
    press_at_random (contest, account, team);
  else if (roll < 10)
    {
      mk_contest_release (contest, team);
      account->held &= ~(1U << team);
    }
  else if (roll < 13)
    clock->ms += g_rand_int_range (rand, 0, 15000);
  else if (roll < 15)
    {
      if (roll == 13 && contest->buzzer != MK_NO_TEAM && mk_contest_get_ms_left (contest) > 0)
        note_award (account, round, contest->buzzer, when);
      mk_contest_take_answer (contest, roll == 13);
    }
  else if (roll == 15 && !contest->is_over)
    {
      note_award (account, round, account->winners[round] == team ? MK_NO_TEAM : team, when);
      mk_contest_toggle_award (contest, team);
    }
  else if (roll == 16)
    {
      for (int i = 0; i < N_HANDS; i++)
        newest = account->awarded_at[i] > account->awarded_at[newest] ? i : newest;
      note_award (account, newest, MK_NO_TEAM, when);
      mk_contest_undo_award (contest);
    }
  else if (roll == 17 && (contest->is_paused || g_rand_int_range (rand, 0, 4) == 0))
    mk_contest_toggle_pause (contest);
  else
    moves[g_rand_int_range (rand, 0, G_N_ELEMENTS (moves))](contest);
}

static void
assert_scores (const MkContest *contest, const Account *account)
{
  static const int points[N_HANDS] = { 1, 3, 2, 2, 3 };

  for (int team = 0; team < mk_contest_count_teams (contest); team++)
    {
      int score = 0;

      for (int round = 0; round < N_HANDS; round++)
        score += account->winners[round] == team ? points[round] : 0;
      g_assert_cmpint (mk_contest_get_score (contest, team), ==, score);
    }
}

static void
test_random_presses (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  int n_with_buzzer = 0;

  for (int game = 0; game < 300; game++)
    {
      TestClock clock;
      g_autoptr (MkContest) contest = new_contest (MK_MIN_TEAMS + game % 7, &clock);
      Account account = { { MK_NO_TEAM, MK_NO_TEAM, MK_NO_TEAM, MK_NO_TEAM, MK_NO_TEAM } };
      g_autoptr (MkContest) read = NULL;
      g_autoptr (GBytes) text = NULL;
      g_autoptr (GBytes) again = NULL;

      for (int when = 1; when < 150; when++)
        {
          act_at_random (contest, &account, &clock, rand, when);
          assert_scores (contest, &account);
          if (contest->buzzer != MK_NO_TEAM)
            g_assert_true (mk_contest_is_open (contest)
                           && (mk_contest_get_hand (contest)->shut_out >> contest->buzzer & 1)
                                  == 0);
          n_with_buzzer += contest->buzzer != MK_NO_TEAM;
        }
      text = mk_contest_write (contest);
      read = mk_contest_read (text, &clock.clock, NULL);
      assert_scores (read, &account);
      g_assert_cmpstrv (read->teams, contest->teams);
      again = mk_contest_write (read);
      g_assert_true (g_bytes_equal (again, text));
    }
  g_assert_cmpint (n_with_buzzer, >, 1000);
}

static char *
read_sample (void)
{
  return rounds_read_file (g_test_get_filename (G_TEST_DIST, "data", "stored-2.0", "teacher", NULL),
                           "contest.ini");
}

static MkContest *
read_text (const char *text, gsize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);

  return mk_contest_read (bytes, &mk_system_clock, error);
}

static void
test_cut_anywhere (void)
{
  TestClock clock;
  g_autoptr (MkContest) contest = new_contest (3, &clock);
  g_autoptr (GBytes) whole = mk_contest_write (contest);
  g_autofree char *old = read_sample ();

  for (gsize length = 0; length + 1 < g_bytes_get_size (whole); length++)
    g_assert_null (read_text (g_bytes_get_data (whole, NULL), length, NULL));
  /* Release 2.0's, between two hands of which only the first was reached. */
  strstr (old, "round=1\n")[strlen ("round=")] = '0';
  strstr (old, "reached=2\n")[strlen ("reached=")] = '1';
  g_assert_null (read_text (old, (gsize) (strstr (old, "[Hand 2]") - old), NULL));
  g_assert_null (read_text (old, (gsize) (strstr (old, " 2]") - old), NULL));
}

static void
test_format_1 (void)
{
  static const char *const teams[] = { "<b>Lions; & co", "", "三班", NULL };
  const MkPuzzle second = { { 4, { 3, 4, -6, 10 } },
                            24,
                            { MK_OP_SET_NO_DIVISION, TRUE, FALSE, TRUE, TRUE } };
  g_autofree char *text = read_sample ();
  g_autoptr (MkContest) contest = read_text (text, strlen (text), NULL);

  g_assert_cmpstrv (contest->teams, teams);
  g_assert_true (mk_puzzle_equal (&mk_contest_get_hand (contest)->puzzle, &second));
  g_assert_cmpint (mk_contest_get_hand (contest)->reveal, ==, MK_REVEAL_HINT);
  g_assert_cmpint (contest->technique.larger, ==, 8);
  g_assert_cmpuint (mk_contest_get_hand (contest)->shut_out, ==, 4);
  g_assert_cmpint (mk_contest_get_score (contest, 1), ==, 2);
  g_assert_cmpint (mk_contest_get_ms_left (contest), ==, 47500);
  g_assert_true (contest->is_paused);
}

static void
test_damage (void)
{
  static const char *const damage[][2] = {
    { "round=1", "round=2" },
    { "awards=0;1;", "awards=0;3;" },
    { "awards=0;1;", "awards=0;1;0;2;" },
    { "cards=1;1;1;8;", "cards=1;" },
    { "stage=hint", "stage=" },
    { "points=3", "points=x" },
    { "[Hand 2]", "[Hand 3]" },
    { "[Contest]", "\377" },
    { "format=1", "format=3" },
  };
  g_autofree char *sample = read_sample ();

  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      g_autoptr (GString) text = g_string_new (sample);
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (text, damage[i][0], damage[i][1], 1), ==, 1);
      g_assert_null (read_text (text->str, text->len, &error));
      g_assert_error (
          error, MK_STORED_ERROR,
          (i + 1 < G_N_ELEMENTS (damage) ? MK_STORED_ERROR_DAMAGED : MK_STORED_ERROR_LATER_FORMAT));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/contest/stages", test_stages);
  g_test_add_func ("/contest/buzzers", test_buzzers);
  g_test_add_func ("/contest/ranking", test_ranking);
  g_test_add_func ("/contest/random-presses", test_random_presses);
  g_test_add_func ("/contest/format-1", test_format_1);
  g_test_add_func ("/contest/damage", test_damage);
  g_test_add_func ("/contest/cut-anywhere", test_cut_anywhere);
  g_test_add_func ("/contest/passing-over", test_passing_over);
  g_test_add_func ("/contest/entry-stops-the-buzzer", test_entry_stops_the_buzzer);
  g_test_add_func ("/contest/papers", test_papers);
  return g_test_run ();
}
