/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small things that many widgets need. */
#pragma once

#include <gtk/gtk.h>

#define MK_TEMPLATE(name) "/org/make24/Make24/" name ".ui"

void mk_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);
void mk_widget_set_accessible_name (gpointer widget, const char *name);

/* Returns a new group of actions, which @widget owns. Call it before the template is built: GTK 4.8
 * does not show a later group to the children that are already in a window. */
GActionMap *mk_widget_add_action_group (gpointer widget, const char *prefix);

/* Appends a button that is pressed while the state of @action is @value. */
void mk_box_add_choice (GtkBox *box, const char *label, const char *action, int value);

/* Hides the label while @text is NULL or empty. */
void mk_label_show_text (GtkLabel *label, const char *text);
