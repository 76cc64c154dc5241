/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows one message at a time beside a widget inside it. It stands in for a popover, which floats
 * over other windows, and which GTK 4.8 cannot place once its widget is off the screen. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_BUBBLE_HOST (mk_bubble_host_get_type ())
G_DECLARE_FINAL_TYPE (MkBubbleHost, mk_bubble_host, MK, BUBBLE_HOST, GtkWidget)

/* These use the host that @anchor is in. While the message shows, @anchor is marked as in error. */
void mk_bubble_host_show (GtkWidget *anchor, const char *message);
void mk_bubble_host_hide (GtkWidget *anchor);
