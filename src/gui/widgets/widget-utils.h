/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small things that many widgets need. */
#pragma once

#include <gtk/gtk.h>

#define MK_TEMPLATE(name) "/org/make24/Make24/" name ".ui"

void mk_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);
void mk_widget_set_accessible_name (gpointer widget, const char *name);

/* Hides the label while @text is NULL or empty. */
void mk_label_show_text (GtkLabel *label, const char *text);

/* FALSE where the desktop has turned animations off. */
gboolean mk_widget_may_animate (GtkWidget *widget);

/* Calls @callback with @value when one of @keys, such as "1|KP_1", is pressed anywhere in the
 * window while @widget is on the screen, unless the focused control takes the key. */
void mk_widget_add_page_key (GtkWidget *widget, const char *keys, GtkShortcutFunc callback,
                             int value);

/* A label that looks like a key, and which a screen reader passes over. */
GtkWidget *mk_keycap_new (const char *key);

/* Whether the focus of the window of @widget is in a text field. */
gboolean mk_widget_is_typing (GtkWidget *widget);

/* Whether that focus is nowhere, or on a control that has gone or been switched off. */
gboolean mk_widget_has_lost_focus (GtkWidget *widget);
