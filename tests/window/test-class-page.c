/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/card.h"
#include "support/widgets.h"

#define ODD_NAME "<b>%s & a name that goes on and on and on and on and on and on and on and on"

static void
open_class (WindowFixture *fixture)
{
  widgets_open (fixture, NULL);
  widgets_press (fixture->window, "Class");
}

static void
start_list (WindowFixture *fixture, const char *list)
{
  widgets_press (fixture->window, "My List");
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (widgets_find (fixture->window, GTK_TYPE_TEXT_VIEW, 0)), list, -1);
  widgets_press (fixture->window, "Start");
}

/* Counts hidden labels too, which a screen reader might find. */
static gboolean
holds_text (GtkWidget *widget, const char *text)
{
  if (GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL)
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (holds_text (child, text))
      return TRUE;
  return FALSE;
}

static void
test_reveals_in_stages (WindowFixture *fixture, gconstpointer data)
{
  open_class (fixture);
  start_list (fixture, "1 1 5 5\n3 3 8 8\n1 1 1 1");
  widgets_wait_for_label (fixture->window, "Hand 1 of 3");
  widgets_press (fixture->window, "Skip");
  widgets_press (fixture->window, "Hint");
  widgets_wait_for_label (fixture->window, "Hint: Use a fraction");
  g_assert_false (holds_text (fixture->window, "8 ÷"));
  widgets_press (fixture->window, "Show Answer");
  widgets_wait_for_label (fixture->window, "8 ÷ 3 = 8/3");
  g_assert_false (holds_text (fixture->window, "1/3"));
  widgets_press (fixture->window, "Next Step");
  widgets_press (fixture->window, "Next Step");
  widgets_wait_for_label (fixture->window, "8 ÷ (3 − 8 ÷ 3) = 24");
  g_assert_null (widgets_find (fixture->window, MK_TYPE_CARD, 1));
  widgets_press (fixture->window, "We Got It");

  for (int i = 0; i < 5; i++)
    widgets_press (fixture->window, "Back");
  widgets_wait_for_label (fixture->window, "1 other solution");
  g_assert_false (holds_text (fixture->window, "8 ÷"));
  widgets_press (fixture->window, "Next Hand");
  widgets_press (fixture->window, "Skip");
  widgets_press (fixture->window, "No Solution");
  widgets_wait_for_label (fixture->window, "The class got it!");
  widgets_press (fixture->window, "Skip");
  widgets_wait_for_label (fixture->window, "The class got 2 of 3 hands");
  g_assert_nonnull (widgets_find_label (fixture->window, "1, 1, 5, 5"));
}

static void
test_bad_list_does_not_start (WindowFixture *fixture, gconstpointer data)
{
  open_class (fixture);
  start_list (fixture, "1 2 3 4\n1 2 x 4\n1 5 5 5");
  wait_until (widgets_find_label (fixture->window, "*2*“x” is not a card*") != NULL);
  g_assert_null (widgets_find (fixture->window, MK_TYPE_CARD, 0));
}

static void
test_teams_and_time (WindowFixture *fixture, gconstpointer data)
{
  GtkWidget *rest;
  int least;

  open_class (fixture);
  widgets_press (fixture->window, "8");
  widgets_type (widgets_find (fixture->window, GTK_TYPE_ENTRY, 0), ODD_NAME);
  widgets_press (fixture->window, "Start");
  widgets_wait_for_label (fixture->window, "1:00");
  widgets_press (fixture->window, "Q");
  widgets_wait_for_label (fixture->window, ODD_NAME ", your answer?");
  fixture->clock.ms += 20000;
  widgets_wait_for_label (fixture->window, "Too late! *");
  fixture->clock.ms += 60000;
  widgets_wait_for_label (fixture->window, "Time is up!");

  gtk_window_set_default_size (GTK_WINDOW (fixture->window), 360, 640);
  rest = widgets_find (fixture->window, GTK_TYPE_OVERLAY, 0);
  wait_until (gtk_widget_has_css_class (rest, "zoom-100"));
  widgets_wait_for_frame (fixture->window);
  gtk_widget_measure (rest, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  g_assert_cmpint (least, <=, 350);
  widgets_close (fixture);

  widgets_open (fixture, NULL);
  widgets_press (fixture->window, "Start Afresh…");
  widgets_press (fixture->window, "Forget It");
  widgets_wait_for_label (fixture->window, "Start");
  g_assert_cmpstr (gtk_editable_get_text (widgets_find (fixture->window, GTK_TYPE_ENTRY, 0)), ==,
                   ODD_NAME);
  g_assert_nonnull (widgets_find (fixture->window, GTK_TYPE_ENTRY, 7));
}

int
main (int argc, char **argv)
{
  widgets_init (&argc, &argv);
  widgets_add_test ("/class-page/reveals-in-stages", test_reveals_in_stages);
  widgets_add_test ("/class-page/bad-list-does-not-start", test_bad_list_does_not_start);
  widgets_add_test ("/class-page/teams-and-time", test_teams_and_time);
  return g_test_run ();
}
