/* Small things that many widgets need. */
#pragma once

#include <gtk/gtk.h>

#define MK_TEMPLATE(name) "/org/make24/Make24/" name ".ui"

void mk_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);
void mk_widget_set_accessible_name (gpointer widget, const char *name);

/* Hides the label while @text is NULL or empty. */
void mk_label_show_text (GtkLabel *label, const char *text);
