/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/class/standings.h"
#include "support/fixtures.h"
#include "support/rounds.h"
#include "support/test-clock.h"
#include "support/waiting.h"
#include "wording/contest.h"

typedef struct
{
  TestClock clock;
  char *folder;
  MkClassroom *classroom;
  const MkClassState *state;
  char *trouble;
  int n_troubles;
} Fixture;

static void
note_trouble (Fixture *f, const char *message)
{
  g_free (f->trouble);
  f->trouble = g_strdup (message);
  f->n_troubles++;
}

static void
close_room (Fixture *f)
{
  if (f->classroom != NULL)
    mk_classroom_flush (f->classroom);
  g_clear_object (&f->classroom);
}

static void
open_room (Fixture *f, const char *folder)
{
  close_room (f);
  f->classroom = mk_classroom_new (folder, &f->clock.clock);
  f->state = mk_classroom_get_state (f->classroom);
  g_signal_connect_swapped (f->classroom, "trouble", G_CALLBACK (note_trouble), f);
  mk_classroom_set_watched (f->classroom, TRUE);
  wait_until (f->state->phase != MK_CLASS_READING);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  test_clock_init (&f->clock);
  f->folder = rounds_make_folder ();
  open_room (f, f->folder);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  close_room (f);
  rounds_remove_folder (f->folder);
  g_free (f->folder);
  g_free (f->trouble);
}

static void
start_duel (Fixture *f)
{
  const MkPuzzle puzzles[] = { fixture_puzzle ("1 2 3 4", 24), fixture_puzzle ("1 1 1 1", 24) };
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (MkPuzzle));
  g_autoptr (MkHandSource) source =
      mk_hand_source_new_listed (g_array_append_vals (list, puzzles, G_N_ELEMENTS (puzzles)));

  mk_classroom_start (f->classroom, source, 60, (const char *[]){ "Lions", "", NULL });
  wait_until (f->state->has_key);
}

static void
buzz (Fixture *f, int team)
{
  mk_classroom_press (f->classroom, team);
  mk_classroom_release (f->classroom, team);
}

static void
answer (Fixture *f, const char *text)
{
  mk_classroom_answer (f->classroom, text);
  wait_until (f->state->judgement != NULL);
}

static void
assert_says (Fixture *f, const char *expected)
{
  MkTone tone;
  g_autofree char *message = mk_word_class (f->state, &tone);

  g_assert_cmpstr (message, ==, expected);
}

static void
test_answers (Fixture *f, gconstpointer data)
{
  start_duel (f);
  buzz (f, 1);
  answer (f, "(1+2");
  g_assert_cmpint (f->state->contest->buzzer, ==, 1);
  answer (f, "1+2+3+4");
  assert_says (f, "Not right. Team 2 sits this hand out. That comes to 10, not 24.");

  buzz (f, 0);
  assert_says (f, "Lions, your answer?");
  for (int slot = 1; slot < 4; slot++)
    {
      mk_classroom_pair (f->classroom, slot - 1, slot);
      mk_classroom_pick_op (f->classroom, MK_OP_MULTIPLY);
    }
  assert_says (f, "Lions won 1 point!");
  mk_classroom_change (f->classroom, mk_contest_undo_award);
  g_assert_cmpint (f->state->board.n_moves, ==, 0);

  mk_classroom_change (f->classroom, mk_contest_next_hand);
  answer (f, NULL);
  assert_says (f, "Correct! Pick the team that said it.");
  mk_classroom_toggle_award (f->classroom, 1);
  g_assert_cmpint (mk_contest_get_score (f->state->contest, 1), ==, 2);
}

static void
test_goes_on_after_an_interruption (Fixture *f, gconstpointer data)
{
  start_duel (f);
  mk_classroom_toggle_award (f->classroom, 0);
  mk_classroom_change (f->classroom, mk_contest_next_hand);
  f->clock.ms += 7000;

  open_room (f, f->folder);
  g_assert_cmpint (f->state->phase, ==, MK_CLASS_OFFERING);
  mk_classroom_resume (f->classroom);
  g_assert_cmpint (f->state->board.puzzle.hand.cards[3], ==, 1);
  g_assert_cmpint (mk_contest_get_score (f->state->contest, 0), ==, 1);
  g_assert_cmpint (mk_contest_get_ms_left (f->state->contest), ==, 53000);

  mk_classroom_leave (f->classroom);
  open_room (f, f->folder);
  g_assert_cmpint (f->state->phase, ==, MK_CLASS_SETTING_UP);
}

static void
test_later_format_is_left_alone (Fixture *f, gconstpointer data)
{
  static const char later[] = "[Contest]\nformat=2\n";
  g_autofree char *path = g_build_filename (f->folder, "contest.ini", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_set_contents (path, later, -1, NULL));
  open_room (f, f->folder);
  g_assert_true (g_str_has_prefix (f->trouble, "A newer Make24"));
  start_duel (f);
  mk_classroom_leave (f->classroom);
  close_room (f);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, later);
}

static void
test_goes_on_with_no_disk (Fixture *f, gconstpointer data)
{
  open_room (f, "/dev/null/folder");
  start_duel (f);
  wait_until (f->trouble != NULL);
  g_assert_true (g_str_has_prefix (f->trouble, "Cannot save"));
  buzz (f, 0);
  answer (f, "1*2*3*4");
  g_assert_cmpint (mk_contest_get_score (f->state->contest, 0), ==, 1);
  g_assert_cmpint (f->n_troubles, ==, 1);
}

static void
test_no_hand_fits (Fixture *f, gconstpointer data)
{
  g_autoptr (MkHandSource) source =
      mk_hand_source_new_dealt (&(MkDealRequest){ 2, 3, 24, { 0 }, MK_HAND_SOLVABLE }, 5);

  mk_classroom_start (f->classroom, source, 0, (const char *[]){ NULL });
  wait_until (f->trouble != NULL);
  g_assert_true (g_str_has_prefix (f->trouble, "No hand fits"));
  g_assert_cmpint (f->state->phase, ==, MK_CLASS_SETTING_UP);
}

static void
add_test (const char *path, void (*test) (Fixture *f, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/classroom/answers", test_answers);
  add_test ("/classroom/goes-on-after-an-interruption", test_goes_on_after_an_interruption);
  add_test ("/classroom/later-format-is-left-alone", test_later_format_is_left_alone);
  add_test ("/classroom/goes-on-with-no-disk", test_goes_on_with_no_disk);
  add_test ("/classroom/no-hand-fits", test_no_hand_fits);
  return g_test_run ();
}
