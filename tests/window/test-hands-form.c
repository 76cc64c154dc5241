/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/model/settings.h"
#include "gui/worksheet/hand-list.h"
#include "gui/worksheet/hands-form.h"
#include "support/fixtures.h"
#include "support/widgets.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

/* Takes over @backend. */
static GSettings *
new_settings (GSettingsBackend *backend)
{
  g_autoptr (GSettingsBackend) owned = backend;
  g_autoptr (GSettings) sheet = mk_settings_new_for (MK_WORKSHEET_SCHEMA, NULL);

  g_settings_reset (sheet, "list");
  return g_settings_new_with_backend_and_path (MK_HANDS_SCHEMA, owned, "/class/");
}

/* In place of the form that was open. */
static MkHandsForm *
open_form (WindowFixture *fixture, GSettings *settings)
{
  GtkWidget *form = mk_hands_form_new (settings, TRUE);

  if (fixture->window != NULL)
    widgets_close (fixture);
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "child",
                                  g_object_new (GTK_TYPE_OVERLAY, "child", form, NULL), NULL);
  gtk_window_present (GTK_WINDOW (fixture->window));
  return MK_HANDS_FORM (form);
}

static MkHandSource *
read_form (MkHandsForm *form)
{
  MkHandSource *source = NULL;

  wait_until (source != NULL || (source = mk_hands_form_read (form, NULL)) != NULL);
  return source;
}

static GtkTextBuffer *
get_list (MkHandsForm *form)
{
  return gtk_text_view_get_buffer (widgets_find (form, GTK_TYPE_TEXT_VIEW, 0));
}

static gboolean
is_marked (GtkTextBuffer *list, int row, const char *tag)
{
  GtkTextIter start;

  gtk_text_buffer_get_iter_at_line (list, &start, row - 1);
  return gtk_text_iter_has_tag (
      &start, gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (list), tag));
}

static void
test_each_lesson_has_new_hands (WindowFixture *fixture, gconstpointer data)
{
  g_autoptr (GSettings) settings = new_settings (g_memory_settings_backend_new ());
  MkHandsForm *form = open_form (fixture, settings);
  g_autoptr (MkHandSource) first = read_form (form);
  g_autoptr (MkHandSource) second = read_form (form);

  g_assert_null (widgets_find_label (form, "Sheet number"));
  g_assert_cmpint (first->count, ==, 10);
  g_assert_cmpint (first->request.technique.kind, ==, MK_TECHNIQUE_NONE);
  g_assert_cmpuint (first->request.seed, !=, second->request.seed);
}

static void
test_printed_sheet (WindowFixture *fixture, gconstpointer data)
{
  g_autoptr (GSettings) settings = new_settings (g_memory_settings_backend_new ());
  MkHandsForm *form = open_form (fixture, settings);
  g_autoptr (MkHandSource) source = NULL;

  widgets_press (form, "Printed Sheet");
  widgets_wait_for_label (form, "Any technique");
  widgets_type (widgets_find (form, GTK_TYPE_SPIN_BUTTON, 1), "4000000000");
  widgets_type (widgets_find (form, GTK_TYPE_SPIN_BUTTON, 0), "7");
  widgets_type (widgets_find (form, GTK_TYPE_SPIN_BUTTON, 2), "36");
  widgets_press (form, "Hard");
  widgets_press (form, "5");
  gtk_widget_activate_action (widgets_find (form, GTK_TYPE_MENU_BUTTON, 0), "technique.choose", "s",
                              "4x9");

  source = read_form (open_form (fixture, settings));
  g_assert_cmpuint (source->request.seed, ==, 4000000000);
  g_assert_cmpint (source->count, ==, 7);
  g_assert_cmpint (source->request.target, ==, 36);
  g_assert_cmpint (source->request.n_cards, ==, 5);
  g_assert_cmpint (source->request.want, ==, MK_HAND_HARD);
  g_assert_cmpint (source->request.technique.larger, ==, 9);
}

static void
test_technique_follows_the_target (WindowFixture *fixture, gconstpointer data)
{
  g_autoptr (GSettings) settings = new_settings (g_null_settings_backend_new ());
  MkHandsForm *form = open_form (fixture, settings);
  const MkPuzzle puzzle = fixture_puzzle ("1 2 3 4", 35);
  g_autoptr (MkHandSource) source = NULL;

  widgets_press (form, "Hard");
  widgets_press (form, "Technique");
  gtk_widget_activate_action (widgets_find (form, GTK_TYPE_MENU_BUTTON, 0), "technique.choose", "s",
                              "4x6");
  widgets_wait_for_label (form, "Make 4 × 6");
  mk_hands_form_set_puzzle (form, &puzzle);
  widgets_wait_for_label (form, "Make 5 × 7");
  source = read_form (form);
  g_assert_cmpint (source->request.technique.larger, ==, 7);
  g_assert_cmpint (source->request.want, ==, MK_HAND_SOLVABLE);
}

static void
test_pasted_list (WindowFixture *fixture, gconstpointer data)
{
  g_autoptr (GSettings) settings = new_settings (g_memory_settings_backend_new ());
  MkHandsForm *form = open_form (fixture, settings);
  g_autoptr (MkHandSource) source = NULL;
  g_autoptr (GError) error = NULL;

  widgets_press (form, "My List");
  widgets_wait_for_label (form, "The list has no hands*");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (fixture->window),
                          "<b>Week\n3 3 8 8\n1 1 1 7\n1 5 <i> 5\n");
  widgets_press (form, "Paste");
  widgets_wait_for_label (form, "2 hands\nSkipped: row 1\nNo solution: row 3");
  widgets_wait_for_label (form, "Row 4: *<i>*");
  g_assert_true (is_marked (get_list (form), 1, "skipped"));
  g_assert_false (is_marked (get_list (form), 2, "skipped"));
  g_assert_true (is_marked (get_list (form), 3, "unsolvable"));
  g_assert_true (is_marked (get_list (form), 4, "bad"));
  g_assert_null (mk_hands_form_read (form, &error));
  g_assert_true (g_str_has_prefix (error->message, "Row 4: "));
  g_clear_error (&error);

  gtk_text_buffer_set_text (get_list (form), "1 1 1 7\n9 9 9 9 = 36", -1);
  g_assert_null (mk_hands_form_read (form, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PENDING);
  widgets_wait_for_label (form, "2 hands\nNo solution: row 1");

  source = read_form (open_form (fixture, settings));
  g_assert_cmpint (source->count, ==, 2);
  g_assert_cmpint (source->listed[0].target, ==, 24);
  g_assert_cmpint (source->listed[1].target, ==, 36);
}

static void
test_opened_list (WindowFixture *fixture, gconstpointer data)
{
  g_autoptr (GSettings) settings = new_settings (g_memory_settings_backend_new ());
  g_autoptr (MkHandList) other = g_object_new (MK_TYPE_HAND_LIST, NULL);
  MkHandsForm *form = open_form (fixture, settings);
  g_autofree char *long_row = g_strnfill (100000, '1');
  g_autoptr (MkHandSource) source = NULL;

  widgets_press (form, "My List");
  mk_hand_list_open (MK_HAND_LIST (get_list (form)),
                     g_test_get_filename (G_TEST_DIST, "data/lists/spreadsheet-gbk.csv", NULL));
  widgets_wait_for_label (form, "5 hands\nSkipped: row 1\nNo solution: row 6");
  wait_until (gtk_text_buffer_get_line_count (GTK_TEXT_BUFFER (other)) == 7);

  /* What is refused leaves the list as it was. */
  mk_hand_list_open (MK_HAND_LIST (get_list (form)), g_getenv ("CLI"));
  widgets_wait_for_label (form, "*save them as CSV*");
  gtk_text_buffer_insert_at_cursor (get_list (form), long_row, -1);
  widgets_wait_for_label (form, "*far too long*");
  source = read_form (form);
  g_assert_cmpint (source->count, ==, 5);
}

int
main (int argc, char **argv)
{
  widgets_init (&argc, &argv);
  widgets_add_test ("/hands-form/each-lesson-has-new-hands", test_each_lesson_has_new_hands);
  widgets_add_test ("/hands-form/printed-sheet", test_printed_sheet);
  widgets_add_test ("/hands-form/technique-follows-the-target", test_technique_follows_the_target);
  widgets_add_test ("/hands-form/pasted-list", test_pasted_list);
  widgets_add_test ("/hands-form/opened-list", test_opened_list);
  return g_test_run ();
}
