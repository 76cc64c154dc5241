/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small things that many widgets need. */
#pragma once

#include <gtk/gtk.h>

#define MK_TEMPLATE(name) "/org/make24/Make24/" name ".ui"

void mk_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);
void mk_widget_set_accessible_name (gpointer widget, const char *name);

/* Hides the label while @text is NULL or empty. */
void mk_label_show_text (GtkLabel *label, const char *text);

/* With gtk_label_set_markup(), GTK 4.14 gives a screen reader the markup itself. */
void mk_label_set_markup (GtkLabel *label, const char *markup);

/* @classes are CSS classes, parted by spaces. The first two return a new widget. */
GtkWidget *mk_box_new (GtkOrientation orientation, const char *classes);
/* It wraps, and starts at the left unless it has the class "centred". */
GtkWidget *mk_label_new (const char *text, const char *classes);
void mk_widget_add_classes (GtkWidget *widget, const char *classes);

/* These append to a box, and return what they have appended. */
gpointer mk_box_add (gpointer box, gpointer child);
GtkWidget *mk_box_add_button (gpointer box, const char *label, const char *action,
                              const char *classes);
void mk_box_clear (gpointer box);

/* A round button that opens @menu, which it takes over. */
GtkWidget *mk_menu_button_new (GMenu *menu, const char *name);

/* @child in a window that scrolls up and down, and follows the focus. */
GtkWidget *mk_scroller_new (GtkWidget *child);

/* The window says @message until it is dismissed or, if it is no trouble, for a few seconds. */
void mk_widget_tell (gpointer widget, const char *message, gboolean is_trouble);

/* Asks before something that cannot be undone, and calls @confirmed with @widget if it is wanted.
 */
void mk_widget_confirm (gpointer widget, const char *question, const char *details,
                        const char *verb, GCallback confirmed);

/* Puts a table of text/table.h on the clipboard, for a word processor and for a spreadsheet. */
void mk_widget_copy_table (gpointer widget, const GPtrArray *table);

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
