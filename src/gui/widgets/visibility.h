/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether anybody can see a widget. */
#pragma once

#include <gtk/gtk.h>

/* It is on the page that is showing, in a window that is not minimised. */
gboolean mk_widget_is_watched (GtkWidget *widget);

/* Calls @changed with @widget whenever that may have changed. */
void mk_widget_follow_watching (GtkWidget *widget, GCallback changed);
