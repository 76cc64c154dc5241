/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Progress page and the player chip, in a window of their own. */
#include "gui/progress/player-button.h"
#include "gui/progress/progress-page.h"
#include "gui/progress/summary.h"
#include "gui/progress/take-home.h"
#include "gui/progress/technique-row.h"
#include "gui/worksheet/worksheet-dialog.h"
#include "support/pupils.h"
#include "support/rounds.h"
#include "support/widgets.h"

#define NARROWEST 360

typedef struct
{
  char *folder;
  MkRoster *roster;
  GtkWidget *window;
  GtkWidget *chip;
  GtkWidget *page;

  int n_closed;
  int mode; /* the last that was asked for, or −1 */
  MkTechnique technique;
} Fixture;

static const MkRecords old_records = { 7, { { 1041, 5300 }, { 23, 69100 }, { 11, 0 } } };

static void
note_closed (Fixture *fixture)
{
  fixture->n_closed++;
}

static void
note_practice (Fixture *fixture, int mode, const MkTechnique *technique)
{
  fixture->mode = mode;
  fixture->technique = *technique;
}

/* The widgets are made while the roster is still loading, as they are in the app. */
static void
set_up (Fixture *fixture, gconstpointer records)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  fixture->mode = -1;
  fixture->folder = rounds_make_folder ();
  fixture->roster = mk_roster_new (fixture->folder, records);
  fixture->chip = mk_player_button_new (fixture->roster);
  fixture->page = mk_progress_page_new (fixture->roster);
  g_signal_connect_swapped (fixture->page, "closed", G_CALLBACK (note_closed), fixture);
  g_signal_connect_swapped (fixture->page, "practise", G_CALLBACK (note_practice), fixture);
  gtk_box_append (GTK_BOX (box), fixture->chip);
  gtk_box_append (GTK_BOX (box), fixture->page);
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "child", box, "default-width", NARROWEST,
                                  "default-height", 500, NULL);
  gtk_window_present (GTK_WINDOW (fixture->window));
  g_assert_false (gtk_widget_is_sensitive (fixture->chip));
  rounds_settle (fixture->roster);
  wait_until (gtk_widget_get_width (fixture->window) > 0);
}

static void
tear_down (Fixture *fixture, gconstpointer records)
{
  mk_roster_flush (fixture->roster);
  /* GTK 4.8 looks at a new tooltip when it is next idle, and needs the window for that. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_object_add_weak_pointer (G_OBJECT (fixture->roster), (gpointer *) &fixture->roster);
  g_object_unref (fixture->roster);
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  wait_until (fixture->roster == NULL);
  rounds_remove_folder (fixture->folder);
  g_free (fixture->folder);
}

static void
assert_fits (Fixture *fixture)
{
  int width;

  gtk_widget_measure (fixture->page, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, NARROWEST);
}

static void
assert_spoken (gpointer widget, const char *text)
{
  gtk_test_accessible_assert_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, text);
}

static void
test_empty (Fixture *fixture, gconstpointer data)
{
  widgets_wait_for_label (fixture->page, "Your progress starts here");
  g_assert_null (widgets_find_label (fixture->page, "Export…"));
  assert_fits (fixture);
  widgets_press (fixture->page, "Play a Hand");
  g_assert_cmpint (fixture->mode, ==, MK_MODE_TODAY);
  widgets_press (fixture->page, "Back");
  g_assert_cmpint (fixture->n_closed, ==, 1);
}

static void
test_figures (Fixture *fixture, gconstpointer data)
{
  MkResult results[] = { rounds_result ("1 1 1 8", MK_OUTCOME_WON),
                         rounds_result ("1 1 2 7", MK_OUTCOME_SHOWN) };

  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    {
      results[i].date = g_get_real_time () / G_USEC_PER_SEC - 3 * ROUNDS_DAY;
      mk_roster_record (fixture->roster, &results[i]);
    }
  assert_spoken (widgets_find (fixture->page, MK_TYPE_TECHNIQUE_ROW, 0),
                 "Make 3 × 8, 1 of 2 won, 0 of 3 stars");
  assert_spoken (widgets_find (fixture->page, MK_TYPE_SUMMARY, 1),
                 "Days practised: 1 in all, and 1 of the last 7.");
  g_assert_true (gtk_widget_grab_focus (widgets_find (fixture->page, MK_TYPE_SUMMARY, 0)));

  widgets_wait_for_label (fixture->page, "1 hand is waiting for another try.");
  widgets_press (fixture->page, "Start");
  g_assert_cmpint (fixture->mode, ==, MK_MODE_REVIEW);
  widgets_press (fixture->page, "Make 4 × 6");
  g_assert_cmpint (fixture->mode, ==, MK_MODE_DRILL);
  g_assert_cmpint (fixture->technique.larger, ==, 6);

  mk_progress_page_set_game (MK_PROGRESS_PAGE (fixture->page),
                             &(MkDealRequest){ 4, 10, 35, { .whole = TRUE } });
  g_assert_nonnull (widgets_find_label (fixture->page, "Make 5 × 7"));
  g_assert_null (widgets_find_label (fixture->page, "Make 3 × 8"));
  g_assert_null (widgets_find_label (fixture->page, "Use a fraction"));
  mk_progress_page_set_game (MK_PROGRESS_PAGE (fixture->page), &(MkDealRequest){ 2, 10, 0 });
  g_assert_null (widgets_find_label (fixture->page, "Techniques"));
}

static void
test_weakness (Fixture *fixture, gconstpointer data)
{
  const MkTechnique weakness = { MK_TECHNIQUE_FACTORS, 2, 12 };
  g_auto (Pupil) pupil = pupil_new (PUPIL_MIDDLING, weakness, 1);

  while (widgets_find_label (fixture->page, "Hands like this trip you up*") == NULL)
    {
      const MkResult result =
          pupil_play (&pupil, pupil_deal (&pupil, mk_roster_get_progress (fixture->roster)));

      g_assert_cmpint (pupil.n_rounds, <, 300);
      mk_roster_record (fixture->roster, &result);
    }
  assert_fits (fixture);
  widgets_press (fixture->page, "Start");
  g_assert_cmpint (fixture->mode, ==, MK_MODE_DRILL);
  g_assert_true (mk_technique_equal (fixture->technique, weakness));
}

static void
test_records (Fixture *fixture, gconstpointer data)
{
  assert_spoken (widgets_find (fixture->page, MK_TYPE_SUMMARY, 2),
                 "Streak: 7. Best sprint: 0. Hands in Review: 0. Easy: 1,041 solved, best time 5.3 "
                 "seconds. Medium: 23 solved, best time 1 minute 9 seconds. Hard: 11 solved.");
  widgets_press (fixture->page, "Reset Records…");
  assert_fits (fixture);
  widgets_press (fixture->page, "Cancel");
  g_assert_nonnull (widgets_find_label (fixture->page, "1,041"));
  widgets_press (fixture->page, "Reset Records…");
  widgets_press (fixture->page, "Reset");
  g_assert_true (
      mk_records_are_empty (mk_progress_get_records (mk_roster_get_progress (fixture->roster))));
  g_assert_null (widgets_find_label (fixture->page, "1,041"));
  g_assert_true (gtk_widget_get_mapped (gtk_root_get_focus (GTK_ROOT (fixture->window))));
}

static void
test_export (Fixture *fixture, gconstpointer data)
{
  g_autofree char *good = g_build_filename (fixture->folder, "记录.csv", NULL);
  g_autofree char *bad = g_build_filename (fixture->folder, "missing", "a.csv", NULL);
  g_autofree char *csv = NULL;
  MkTakeHome *take_home;

  rounds_play (fixture->roster, "3 3 8 8", MK_OUTCOME_SHOWN);
  take_home = widgets_find (fixture->page, MK_TYPE_TAKE_HOME, 0);
  mk_take_home_export (take_home, bad);
  g_assert_true (gtk_widget_has_css_class (
      GTK_WIDGET (widgets_wait_for_label (fixture->page, "*missing*")), "trouble"));
  mk_take_home_export (take_home, good);
  widgets_wait_for_label (fixture->page, "Exported to “记录.csv”.");
  g_assert_true (g_file_get_contents (good, &csv, NULL, NULL));
  g_assert_nonnull (strstr (csv, "[3, 3, 8, 8]"));
}

static GtkWindow *
find_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (MK_IS_WORKSHEET_DIALOG (link->data))
      return link->data;
  return NULL;
}

static void
test_print (Fixture *fixture, gconstpointer data)
{
  widgets_wait_for_label (fixture->page, "Records");
  mk_progress_page_set_game (MK_PROGRESS_PAGE (fixture->page), &(MkDealRequest){ 2, 10, 997 });
  widgets_press (fixture->page, "Print Practice…");
  widgets_wait_for_label (fixture->page, "No hand fits*");

  mk_progress_page_set_game (MK_PROGRESS_PAGE (fixture->page), &(MkDealRequest){ 3, 10, 24 });
  widgets_press (fixture->page, "Print Practice…");
  wait_until (find_dialog () != NULL);
  g_assert_cmpstr (gtk_editable_get_text (widgets_find (find_dialog (), GTK_TYPE_ENTRY, 0)), ==,
                   "Practice for Player 1");
  g_assert_null (widgets_find_label (fixture->page, "No hand fits*"));
  gtk_window_destroy (find_dialog ());
}

static void
note_frame (gboolean *is_painted)
{
  *is_painted = TRUE;
}

/* That is when GTK takes the focus from a widget that has been hidden. */
static void
wait_for_frame (Fixture *fixture)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (fixture->window);
  gboolean is_painted = FALSE;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_frame), &is_painted);
  gtk_widget_queue_draw (fixture->window);
  wait_until (is_painted);
  g_signal_handlers_disconnect_by_data (clock, &is_painted);
}

static GtkPopover *
open_players (Fixture *fixture)
{
  wait_for_frame (fixture);
  gtk_menu_button_popup (GTK_MENU_BUTTON (fixture->chip));
  return gtk_menu_button_get_popover (GTK_MENU_BUTTON (fixture->chip));
}

static void
give_name (Fixture *fixture, const char *button, const char *name)
{
  GtkPopover *panel = open_players (fixture);

  widgets_press (panel, button);
  widgets_type (widgets_find (panel, GTK_TYPE_ENTRY, 0), name);
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (panel)));
  g_assert_cmpstr (mk_roster_get_current_player (fixture->roster)->name, ==, name);
}

static void
test_players (Fixture *fixture, gconstpointer data)
{
  g_autofree char *long_name = g_strnfill (300, 'W');
  GtkPopover *panel;

  give_name (fixture, "Rename…", "<b>_小明");
  g_assert_nonnull (widgets_find_label (fixture->chip, "明"));
  assert_spoken (fixture->chip, "Player: <b>_小明");
  give_name (fixture, "Add Player…", long_name);
  widgets_wait_for_label (fixture->page, "Your progress starts here");
  assert_fits (fixture);

  widgets_press (open_players (fixture), "<b>_小明");
  g_assert_nonnull (widgets_find_label (fixture->page, "<b>_小明’s progress"));
  g_assert_nonnull (widgets_find_label (fixture->page, "1,041"));

  panel = open_players (fixture);
  widgets_press (panel, "Remove…");
  widgets_wait_for_label (panel, "Remove <b>_小明?");
  widgets_press (panel, "Cancel");
  wait_for_frame (fixture);
  g_assert_cmpuint (mk_roster_count_players (fixture->roster), ==, 2);
  widgets_press (panel, "Remove…");
  widgets_press (panel, "Remove");
  g_assert_cmpuint (mk_roster_count_players (fixture->roster), ==, 1);
  g_assert_nonnull (widgets_find_label (fixture->chip, long_name));
  wait_for_frame (fixture);
  g_assert_true (gtk_widget_get_mapped (gtk_root_get_focus (GTK_ROOT (fixture->window))));
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer), const MkRecords *records)
{
  g_test_add (path, Fixture, records, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  /* This keeps what a screen reader would be told. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  widgets_init (&argc, &argv);
  add_test ("/progress-page/empty", test_empty, NULL);
  add_test ("/progress-page/figures", test_figures, NULL);
  add_test ("/progress-page/weakness", test_weakness, NULL);
  add_test ("/progress-page/records", test_records, &old_records);
  add_test ("/progress-page/export", test_export, NULL);
  add_test ("/progress-page/print", test_print, &old_records);
  add_test ("/progress-page/players", test_players, &old_records);
  return g_test_run ();
}
