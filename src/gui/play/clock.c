/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/clock.h"

#define MS_IN_A_SECOND 1000U
#define MS_IN_A_MINUTE 60000U

struct _MkClockFace
{
  GtkBox parent_instance;

  GtkLabel *digits;
  GTimer *timer;
  gboolean is_started;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (MkClockFace, mk_clock_face, GTK_TYPE_BOX)

static guint32
get_ms (MkClockFace *self)
{
  return (guint32) MIN (g_timer_elapsed (self->timer, NULL) * MS_IN_A_SECOND, G_MAXUINT32);
}

char *
mk_clock_face_format (guint32 time_ms)
{
  return g_strdup_printf ("%u:%02u.%u", time_ms / MS_IN_A_MINUTE,
                          time_ms % MS_IN_A_MINUTE / MS_IN_A_SECOND,
                          time_ms % MS_IN_A_SECOND / 100);
}

static void
tick (gpointer data)
{
  MkClockFace *self = data;
  guint32 time_ms = get_ms (self);
  g_autofree char *text = mk_clock_face_format (time_ms);

  *strchr (text, '.') = '\0';
  gtk_label_set_text (self->digits, text);
  self->tick_source =
      g_timer_is_active (self->timer)
          ? g_timeout_add_once (MS_IN_A_SECOND - time_ms % MS_IN_A_SECOND, tick, self)
          : 0;
}

static void
run_if_due (MkClockFace *self)
{
  gboolean is_due = self->is_started && gtk_widget_get_mapped (GTK_WIDGET (self));

  if (is_due && !g_timer_is_active (self->timer))
    g_timer_continue (self->timer);
  else if (!is_due && g_timer_is_active (self->timer))
    g_timer_stop (self->timer);
  g_clear_handle_id (&self->tick_source, g_source_remove);
  tick (self);
}

void
mk_clock_face_start (MkClockFace *self)
{
  g_timer_start (self->timer);
  self->is_started = TRUE;
  run_if_due (self);
}

guint32
mk_clock_face_stop (MkClockFace *self)
{
  self->is_started = FALSE;
  run_if_due (self);
  return get_ms (self);
}

void
mk_clock_face_show_digits (MkClockFace *self, gboolean shown)
{
  gtk_widget_set_visible (GTK_WIDGET (self->digits), shown);
}

static void
mk_clock_face_finalize (GObject *object)
{
  g_timer_destroy (MK_CLOCK_FACE (object)->timer);
  G_OBJECT_CLASS (mk_clock_face_parent_class)->finalize (object);
}

static void
mk_clock_face_class_init (MkClockFaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_clock_face_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "clock");
}

static void
mk_clock_face_init (MkClockFace *self)
{
  self->timer = g_timer_new ();
  self->digits = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_TIMER, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->digits));
  g_signal_connect_after (self, "map", G_CALLBACK (run_if_due), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (run_if_due), NULL);
  run_if_due (self);
}
