/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A complaint about a field, shown beside it in the nearest GtkOverlay, one at a time. It stands in
 * for a popover, which floats over other windows, and which GTK 4.8 cannot place once its widget is
 * off the screen. */
#pragma once

#include <gtk/gtk.h>

/* While @message shows, @anchor is marked as in error. A screen reader hears it too. */
void mk_bubble_show (GtkWidget *anchor, const char *message);

void mk_bubble_hide (GtkWidget *anchor);
