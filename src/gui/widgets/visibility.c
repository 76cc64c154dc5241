/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/visibility.h"

#include "gui/widgets/platform.h"

static GdkToplevel *
get_toplevel (GtkWidget *widget)
{
  return GDK_TOPLEVEL (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

gboolean
mk_widget_is_watched (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && !mk_platform_is_hidden (get_toplevel (widget));
}

static void
release_closure (gpointer closure, GClosure *handler)
{
  g_closure_unref (closure);
}

static void
on_realized (GtkWidget *widget, GClosure *changed)
{
  g_signal_connect_closure (get_toplevel (widget), "notify::state", changed, FALSE);
}

void
mk_widget_follow_watching (GtkWidget *widget, GCallback changed)
{
  GClosure *closure = g_cclosure_new_object_swap (changed, G_OBJECT (widget));

  g_closure_sink (g_closure_ref (closure));
  g_signal_connect_after (widget, "map", changed, NULL);
  g_signal_connect_after (widget, "unmap", changed, NULL);
  g_signal_connect_data (widget, "realize", G_CALLBACK (on_realized), closure, release_closure, 0);
}
