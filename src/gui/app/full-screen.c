/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/app/full-screen.h"

#include "gui/widgets/widget-utils.h"

#define IS_HELD "mk-escape-is-held"

static void
let_go (GObject *keys)
{
  g_object_set_data (keys, IS_HELD, NULL);
}

static gboolean
on_pressed (GObject *keys, guint key, guint code, GdkModifierType modifiers, GtkWindow *window)
{
  if (key != GDK_KEY_Escape)
    {
      let_go (keys);
      return GDK_EVENT_PROPAGATE;
    }
  /* In a field, an input method may need it to cancel what is being composed. */
  if (gtk_window_is_fullscreen (window)
      && mk_widget_is_typing (GTK_WIDGET (window))
             == (gtk_event_controller_get_propagation_phase (GTK_EVENT_CONTROLLER (keys))
                 == GTK_PHASE_BUBBLE))
    {
      g_object_set_data (keys, IS_HELD, keys);
      gtk_window_unfullscreen (window);
    }
  return g_object_get_data (keys, IS_HELD) != NULL;
}

void
mk_full_screen_add_escape (GtkWindow *window)
{
  for (GtkPropagationPhase phase = GTK_PHASE_CAPTURE; phase <= GTK_PHASE_BUBBLE; phase++)
    {
      GtkEventController *keys = gtk_event_controller_key_new ();

      gtk_event_controller_set_propagation_phase (keys, phase);
      g_signal_connect (keys, "key-pressed", G_CALLBACK (on_pressed), window);
      g_signal_connect (keys, "key-released", G_CALLBACK (let_go), NULL);
      gtk_widget_add_controller (GTK_WIDGET (window), keys);
    }
}
