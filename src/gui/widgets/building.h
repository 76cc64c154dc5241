/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Builds layouts in code. Each @classes is a list of CSS classes, with spaces between them. */
#pragma once

#include <gtk/gtk.h>

void mk_widget_add_classes (gpointer widget, const char *classes);
/* A widget of @type, with properties that end in NULL. */
gpointer mk_widget_new (GType type, const char *classes, const char *property, ...);
GtkWidget *mk_box_new (GtkOrientation orientation, const char *classes);
/* It wraps, and starts at the left unless it has the class "centred". */
GtkWidget *mk_label_new (const char *text, const char *classes);
/* A label that looks like a key, and which a screen reader passes over. */
GtkWidget *mk_keycap_new (const char *key);
/* @child in a window that scrolls up and down, and follows the focus. */
GtkWidget *mk_scroller_new (GtkWidget *child);

/* For a layout of one's own. */
GtkSizeRequestMode mk_height_for_width (GtkWidget *widget);

/* These append to a box, and return what they have appended. */
gpointer mk_box_add (gpointer box, gpointer child);
GtkWidget *mk_box_add_row (gpointer box, const char *classes);
GtkWidget *mk_box_add_column (gpointer box, const char *classes);
GtkWidget *mk_box_add_button (gpointer box, const char *label, const char *action,
                              const char *classes);
GtkLabel *mk_box_add_label (gpointer box, const char *text, const char *classes);
/* The same for @text that it takes over. */
GtkLabel *mk_box_take_label (gpointer box, char *text, const char *classes);
/* One line, which is cut short where it must be. */
GtkLabel *mk_box_add_name (gpointer box, const char *text, const char *classes);
/* A number on a disc. */
void mk_box_add_medal (gpointer box, int number);
void mk_box_clear (gpointer box);
