/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/screen.h"

#include "gui/widgets/actions.h"
#include "gui/widgets/widget-utils.h"

#include <glib/gi18n.h>

GtkWidget *
mk_back_button_new (const char *action)
{
  GtkWidget *face = mk_box_new (GTK_ORIENTATION_HORIZONTAL, "face");
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, "action-name", action, "valign",
                                    GTK_ALIGN_CENTER, NULL);

  mk_box_add (face, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-previous-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  mk_box_add (face, gtk_label_new (_ ("Back")));
  mk_widget_add_classes (button, "chip back");
  mk_widget_set_accessible_name (button, _ ("Back"));
  mk_widget_add_shortcut (button, "<Alt>Left", action);
  return button;
}

GtkWidget *
mk_screen_begin (gpointer screen, const char *back_action, const char *title)
{
  GtkWidget *bar = mk_box_add_row (screen, "top-bar");

  gtk_orientable_set_orientation (screen, GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (screen, "screen");
  mk_widget_add_shortcut (screen, "Escape", back_action);
  mk_box_add (bar, mk_back_button_new (back_action));
  if (title != NULL)
    mk_box_add_name (bar, title, "on-felt page-title");
  return bar;
}

GtkWidget *
mk_box_add_row (gpointer box, const char *classes)
{
  return mk_box_add (box, mk_box_new (GTK_ORIENTATION_HORIZONTAL, classes));
}

GtkWidget *
mk_box_add_column (gpointer box, const char *classes)
{
  return mk_box_add (box, mk_box_new (GTK_ORIENTATION_VERTICAL, classes));
}

GtkLabel *
mk_box_add_label (gpointer box, const char *text, const char *classes)
{
  return mk_box_add (box, mk_label_new (text, classes));
}

GtkLabel *
mk_box_take_label (gpointer box, char *text, const char *classes)
{
  g_autofree char *own = text;

  return mk_box_add_label (box, own, classes);
}

GtkLabel *
mk_box_add_name (gpointer box, const char *text, const char *classes)
{
  GtkLabel *label = mk_box_add_label (box, text, classes);

  g_object_set (label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                "hexpand", TRUE, NULL);
  return label;
}

void
mk_page_replace_screen (gpointer page, GtkWidget **screen, GtkWidget *next)
{
  GtkWidget *old = *screen;

  *screen = next;
  if (old != NULL)
    gtk_box_remove (page, old);
  if (next != NULL)
    gtk_widget_set_vexpand (mk_box_add (page, next), TRUE);
}
