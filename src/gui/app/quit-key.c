/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/app/quit-key.h"

#define MARK "mk-has-quit-key"

static void
quit (gpointer application)
{
  g_action_group_activate_action (application, "quit", NULL);
}

/* GTK goes on using the widget that had the key, so that must outlive the event. */
static gboolean
on_quit_key (GtkWidget *widget, GVariant *arguments, gpointer application)
{
  g_idle_add_once (quit, application);
  return TRUE;
}

static gboolean
on_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values,
             gpointer application)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkEventController *keys;

  if (!GTK_IS_NATIVE (widget) || g_object_get_data (G_OBJECT (widget), MARK) != NULL)
    return TRUE;
  keys = gtk_shortcut_controller_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (MK_QUIT_KEY),
                        gtk_callback_action_new (on_quit_key, application, NULL)));
  gtk_widget_add_controller (widget, keys);
  g_object_set_data (G_OBJECT (widget), MARK, keys);
  return TRUE;
}

void
mk_quit_key_install (GtkApplication *application)
{
  gpointer widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realized,
                              application, NULL);
  g_type_class_unref (widget_class);
}
