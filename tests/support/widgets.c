/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/widgets.h"

#include "gui/app/application.h"
#include "gui/model/settings.h"
#include "support/fixtures.h"

static GtkApplication *application;

void
widgets_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  application = GTK_APPLICATION (mk_application_new (G_APPLICATION_NON_UNIQUE));
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}

static void
set_up (WindowFixture *fixture, gconstpointer data)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  /* Play takes its seeds from here. */
  g_random_set_seed (1);
  fixture->settings = mk_settings_new ();
  g_object_get (fixture->settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (fixture->settings, *key);
}

static void
tear_down (WindowFixture *fixture, gconstpointer data)
{
  if (fixture->window != NULL)
    widgets_close (fixture);
  g_object_unref (fixture->settings);
}

void
widgets_add_test (const char *path, void (*test) (WindowFixture *fixture, gconstpointer data))
{
  g_test_add (path, WindowFixture, NULL, set_up, test, tear_down);
}

void
widgets_open (WindowFixture *fixture, const char *hand)
{
  MkPuzzle puzzle = fixture_puzzle (hand != NULL ? hand : "1 1", MK_DEFAULT_TARGET);

  fixture->window =
      GTK_WIDGET (mk_window_new (application, fixture->settings, hand != NULL ? &puzzle : NULL));
  gtk_window_present (GTK_WINDOW (fixture->window));
  widgets_wait_until (gtk_widget_get_width (fixture->window) > 0);
}

static void
count_down (gpointer n_alive, GObject *gone)
{
  --*(int *) n_alive;
}

static void
watch (GtkWidget *widget, int *n_alive)
{
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Mk"))
    {
      ++*n_alive;
      g_object_weak_ref (G_OBJECT (widget), count_down, n_alive);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch (child, n_alive);
}

void
widgets_close (WindowFixture *fixture)
{
  int n_alive = 0;

  watch (fixture->window, &n_alive);
  gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&fixture->window)));
  widgets_wait_until (n_alive == 0);
}

static gpointer
find (GtkWidget *widget, GType type, const char *text, int *n_to_skip)
{
  if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type)
      && (text == NULL || g_pattern_match_simple (text, gtk_label_get_text (GTK_LABEL (widget))))
      && (*n_to_skip)-- == 0)
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gpointer found = find (child, type, text, n_to_skip);

      if (found != NULL)
        return found;
    }
  return NULL;
}

gpointer
widgets_find (gpointer root, GType type, int index)
{
  return find (root, type, NULL, &index);
}

GtkLabel *
widgets_find_label (gpointer root, const char *text)
{
  int n_to_skip = 0;

  return find (root, GTK_TYPE_LABEL, text, &n_to_skip);
}

GtkLabel *
widgets_wait_for_label (gpointer root, const char *text)
{
  g_test_message ("Waiting for “%s”", text);
  widgets_wait_until (widgets_find_label (root, text) != NULL);
  return widgets_find_label (root, text);
}

void
widgets_press (gpointer root, const char *text)
{
  GtkWidget *button =
      gtk_widget_get_ancestor (GTK_WIDGET (widgets_wait_for_label (root, text)), GTK_TYPE_BUTTON);

  g_assert_nonnull (button);
  widgets_wait_until (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

void
widgets_type (gpointer editable, const char *text)
{
  int position = 0;

  gtk_editable_delete_text (editable, 0, -1);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    gtk_editable_insert_text (editable, at, (int) (g_utf8_next_char (at) - at), &position);
  g_signal_emit_by_name (gtk_editable_get_delegate (editable), "activate");
}
