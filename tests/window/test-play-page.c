/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/model/settings.h"
#include "gui/play/clock.h"
#include "gui/play/play-board.h"
#include "gui/widgets/card.h"
#include "solver/solver.h"
#include "support/fixtures.h"
#include "support/widgets.h"
#include "text/ascii.h"
#include "text/notation.h"

#define READY "Pick a card, an operator, and another card."

static void
open_play (WindowFixture *fixture)
{
  widgets_open (fixture, NULL);
  widgets_press (fixture->window, "Play");
  widgets_wait_for_label (fixture->window, READY);
}

static void
deal_next (WindowFixture *fixture)
{
  widgets_press (fixture->window, "Next Hand");
  widgets_wait_for_label (fixture->window, READY);
}

static MkCard *
get_card (WindowFixture *fixture, int slot)
{
  return widgets_find (fixture->window, MK_TYPE_CARD, slot);
}

static int
count_cards_left (WindowFixture *fixture)
{
  int count = 0;

  for (int slot = 0; get_card (fixture, slot) != NULL; slot++)
    count += gtk_widget_is_sensitive (GTK_WIDGET (get_card (fixture, slot)));
  return count;
}

/* The hand on the table, and its easiest solution or "none". */
static MkHand
read_table (WindowFixture *fixture, char *answer)
{
  MkPuzzle puzzle = *mk_window_get_puzzle (MK_WINDOW (fixture->window));
  g_autoptr (MkSolutions) solutions = NULL;

  for (int slot = 0; slot < puzzle.hand.n_cards; slot++)
    puzzle.hand.cards[slot] = (int) mk_card_get_value (get_card (fixture, slot)).num;
  solutions = mk_solve (&puzzle, NULL);
  if (mk_solutions_get_count (solutions) > 0)
    {
      const MkExpression sum = mk_solutions_get (solutions, 0);

      mk_ascii_write (&sum, answer);
    }
  else
    g_strlcpy (answer, "none", MK_ASCII_SIZE);
  return puzzle.hand;
}

static void
make_move (WindowFixture *fixture, int left, MkOp op, int right)
{
  g_signal_emit_by_name (get_card (fixture, left), "clicked");
  widgets_press (widgets_find (fixture->window, MK_TYPE_PLAY_BOARD, 0), mk_operators[op].sign);
  g_signal_emit_by_name (get_card (fixture, right), "clicked");
}

static void
win_by_clicking (WindowFixture *fixture)
{
  char answer[MK_ASCII_SIZE];
  MkHand hand = read_table (fixture, answer);
  const MkExpression sum = fixture_sum (answer);
  const MkBoard won = mk_board_after (&(MkPuzzle){ hand }, &sum, MK_MAX_STEPS);
  g_autofree char *equation = mk_notation_equation (&sum, MK_POWERS_TYPED);

  for (int i = 0; i < won.n_moves; i++)
    make_move (fixture, won.moves[i].from, won.moves[i].op, won.moves[i].to);
  g_assert_nonnull (widgets_find_label (fixture->window, equation));
}

static void
test_rounds (WindowFixture *fixture, gconstpointer data)
{
  char answer[MK_ASCII_SIZE];
  MkRecords records;
  MkHand hand;

  open_play (fixture);
  make_move (fixture, 0, MK_OP_ADD, 1);
  g_assert_cmpint (count_cards_left (fixture), ==, 3);
  widgets_press (fixture->window, "Undo");
  g_assert_cmpint (count_cards_left (fixture), ==, 4);
  win_by_clicking (fixture);
  g_assert_nonnull (widgets_find_label (fixture->window, "Solved in 0:*best time!"));

  deal_next (fixture);
  widgets_press (fixture->window, "Hint");
  widgets_wait_for_label (fixture->window, "It can be done from here*");
  widgets_press (fixture->window, "Hint");
  widgets_wait_for_label (fixture->window, "Aim for *");
  widgets_press (fixture->window, "Hint");
  widgets_wait_for_label (fixture->window, "Try * next.");
  win_by_clicking (fixture);
  g_assert_nonnull (widgets_find_label (fixture->window, "Solved in *, with a hint."));

  deal_next (fixture);
  hand = read_table (fixture, answer);
  widgets_type (widgets_find (fixture->window, GTK_TYPE_ENTRY, 0), "99×1");
  widgets_wait_for_label (fixture->window, "99 is not one of the cards.");
  widgets_type (widgets_find (fixture->window, GTK_TYPE_ENTRY, 0), answer);
  widgets_wait_for_label (fixture->window, "Solved in *");
  widgets_press (fixture->window, "* Solution*");
  widgets_wait_for_label (fixture->window, "Last step *");
  g_assert_true (mk_hand_equal (&mk_window_get_puzzle (MK_WINDOW (fixture->window))->hand, &hand));
  widgets_close (fixture);

  open_play (fixture);
  g_assert_nonnull (widgets_find_label (fixture->window, "Streak 2"));
  records = mk_settings_load_records (fixture->settings);
  g_assert_cmpuint (records.levels[MK_LEVEL_EASY].solved, ==, 3);
  g_assert_cmpuint (records.levels[MK_LEVEL_EASY].best_ms, >, 0);
}

static void
test_give_up_and_reset (WindowFixture *fixture, gconstpointer data)
{
  const MkRecords earned = { 5, { { 1, 2000 }, { 3, 64500 }, { 0, 0 } } };
  GtkMenuButton *records;

  mk_settings_save_records (fixture->settings, &earned);
  open_play (fixture);
  widgets_press (fixture->window, "Show Answer");
  g_assert_nonnull (widgets_find_label (fixture->window, "* = 24"));
  g_assert_nonnull (widgets_find_label (fixture->window, "*=*=*=\u00A024"));

  records = GTK_MENU_BUTTON (gtk_widget_get_ancestor (
      GTK_WIDGET (widgets_wait_for_label (fixture->window, "Streak 0")), GTK_TYPE_MENU_BUTTON));
  gtk_menu_button_popup (records);
  widgets_press (records, "Reset Records…");
  g_assert_nonnull (widgets_find_label (records, "1:04.5"));
  widgets_press (records, "Erase All Records");
  widgets_wait_until (widgets_find_label (records, "1:04.5") == NULL);
  g_assert_cmpuint (mk_settings_load_records (fixture->settings).levels[1].solved, ==, 0);
  gtk_menu_button_popdown (records);
}

static void
test_no_solution (WindowFixture *fixture, gconstpointer data)
{
  char answer[MK_ASCII_SIZE];

  g_settings_set_boolean (fixture->settings, "mix-unsolvable", TRUE);
  open_play (fixture);
  for (read_table (fixture, answer); !g_str_equal (answer, "none"); read_table (fixture, answer))
    {
      widgets_press (fixture->window, "No Solution");
      widgets_wait_for_label (fixture->window, "This hand does have a solution.");
      widgets_press (fixture->window, "Skip");
      widgets_wait_for_label (fixture->window, READY);
    }
  widgets_press (fixture->window, "No Solution");
  widgets_wait_for_label (fixture->window, "This hand has no solution.");
  widgets_wait_for_label (fixture->window, "Streak 1");
}

static void
test_other_games (WindowFixture *fixture, gconstpointer data)
{
  open_play (fixture);
  widgets_type (widgets_find (fixture->window, GTK_TYPE_SPIN_BUTTON, 0), "999999");
  widgets_wait_for_label (fixture->window, "No hand fits*");
  g_assert_cmpint (count_cards_left (fixture), ==, 0);

  widgets_type (widgets_find (fixture->window, GTK_TYPE_SPIN_BUTTON, 0), "-10");
  gtk_widget_activate_action (widgets_find (fixture->window, GTK_TYPE_MENU_BUTTON, 0),
                              "puzzle.n-cards", "i", 6);
  widgets_wait_until (count_cards_left (fixture) == 6);
  win_by_clicking (fixture);
}

int
main (int argc, char **argv)
{
  widgets_init (&argc, &argv);
  widgets_add_test ("/play-page/rounds", test_rounds);
  widgets_add_test ("/play-page/give-up-and-reset", test_give_up_and_reset);
  widgets_add_test ("/play-page/no-solution", test_no_solution);
  widgets_add_test ("/play-page/other-games", test_other_games);
  return g_test_run ();
}
