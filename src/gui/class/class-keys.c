/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/class/class-keys.h"

#include "gui/widgets/widget-utils.h"

typedef struct
{
  GtkWidget *page;
  MkClassroom *classroom;
  GtkEventController *controller; /* on the window, while the page shows */
  guint held_code;
} Keys;

static const struct
{
  guint key;
  GdkModifierType modifiers;
  const char *action;
  gboolean works_in_text;
} bindings[] = {
  { GDK_KEY_Page_Down, 0, "class.go-on", TRUE },
  { GDK_KEY_Page_Up, 0, "class.go-back", TRUE },
  { GDK_KEY_space, 0, "class.go-on", FALSE },
  { GDK_KEY_period, 0, "class.pause", FALSE },
  { GDK_KEY_Delete, 0, "class.refuse", FALSE },
  { GDK_KEY_BackSpace, 0, "class.undo-move", FALSE },
  { GDK_KEY_n, GDK_CONTROL_MASK, "class.skip", TRUE },
  { GDK_KEY_z, GDK_CONTROL_MASK, "class.undo-award", FALSE },
};

static int
find_buzzer (guint key)
{
  const gunichar letter = g_unichar_toupper (gdk_keyval_to_unicode (key));
  const char *found = letter != 0 ? g_utf8_strchr (MK_BUZZER_KEYS, -1, letter) : NULL;

  return found != NULL ? (int) (strlen (MK_BUZZER_KEYS) - strlen (found)) : MK_NO_TEAM;
}

static gboolean
on_pressed (Keys *self, guint key, guint code, GdkModifierType state)
{
  const GdkModifierType modifiers = state & (GDK_CONTROL_MASK | GDK_ALT_MASK);
  const gboolean is_typing = mk_widget_is_typing (self->page);
  const gboolean is_repeat = code == self->held_code;
  const int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));

  self->held_code = code;
  if (mk_classroom_get_state (self->classroom)->phase != MK_CLASS_RUNNING)
    return GDK_EVENT_PROPAGATE;
  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (bindings[i].key == gdk_keyval_to_lower (key) && bindings[i].modifiers == modifiers
        && (bindings[i].works_in_text || !is_typing))
      {
        /* A thumb that rests on the clicker must not run through the answers. */
        if (!is_repeat)
          gtk_widget_activate_action (self->page, bindings[i].action, NULL);
        return GDK_EVENT_STOP;
      }
  if (is_typing || modifiers != 0 || (digit < 1 && find_buzzer (key) == MK_NO_TEAM))
    return GDK_EVENT_PROPAGATE;
  if (digit < 1)
    mk_classroom_press (self->classroom, find_buzzer (key));
  else if (!is_repeat)
    mk_classroom_toggle_award (self->classroom, digit - 1);
  return GDK_EVENT_STOP;
}

static void
on_released (Keys *self, guint key, guint code)
{
  if (code == self->held_code)
    self->held_code = 0;
  if (find_buzzer (key) != MK_NO_TEAM)
    mk_classroom_release (self->classroom, find_buzzer (key));
}

/* A key that is let go in another window, or on another page, is never heard of. */
static void
release_all (Keys *self)
{
  self->held_code = 0;
  for (int team = 0; team < MK_MAX_TEAMS; team++)
    mk_classroom_release (self->classroom, team);
}

static void
on_mapped (Keys *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (self->page));

  self->controller = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->controller, "key-pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (self->controller, "key-released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (release_all), self);
  gtk_widget_add_controller (window, self->controller);
}

static void
on_unmapped (Keys *self)
{
  GtkWidget *window = gtk_event_controller_get_widget (self->controller);

  release_all (self);
  g_signal_handlers_disconnect_by_data (window, self);
  gtk_widget_remove_controller (window, g_steal_pointer (&self->controller));
}

void
mk_class_keys_add (GtkWidget *page, MkClassroom *classroom)
{
  Keys *self = g_new0 (Keys, 1);

  *self = (Keys){ page, classroom };
  g_object_set_data_full (G_OBJECT (page), "mk-class-keys", self, g_free);
  g_signal_connect_swapped (page, "map", G_CALLBACK (on_mapped), self);
  g_signal_connect_swapped (page, "unmap", G_CALLBACK (on_unmapped), self);
}
