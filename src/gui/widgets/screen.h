/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the screens of Play and Class are made of: a bar with Back, and sheets of paper. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *mk_back_button_new (const char *action);

/* Makes a column of @screen, a box, and starts it with a bar, which is returned. Esc does as Back
 * does. @title may be NULL. */
GtkWidget *mk_screen_begin (gpointer screen, const char *back_action, const char *title);

/* These append to a box, and return what they have appended. */
GtkWidget *mk_box_add_row (gpointer box, const char *classes);
GtkWidget *mk_box_add_column (gpointer box, const char *classes);
GtkLabel *mk_box_add_label (gpointer box, const char *text, const char *classes);
/* The same for @text that it takes over. */
GtkLabel *mk_box_take_label (gpointer box, char *text, const char *classes);
/* One line, which is cut short where it must be. */
GtkLabel *mk_box_add_name (gpointer box, const char *text, const char *classes);

/* Puts @next, which may be NULL, in @page in place of *@screen. */
void mk_page_replace_screen (gpointer page, GtkWidget **screen, GtkWidget *next);
