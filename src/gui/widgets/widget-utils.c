/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/widget-utils.h"

void
mk_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
mk_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
mk_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

GActionMap *
mk_widget_add_action_group (gpointer widget, const char *prefix)
{
  GSimpleActionGroup *group = g_simple_action_group_new ();

  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));
  g_object_set_data_full (widget, prefix, group, g_object_unref);
  return G_ACTION_MAP (group);
}

void
mk_box_add_choice (GtkBox *box, const char *label, const char *action, int value)
{
  gtk_box_append (box, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "hexpand", TRUE,
                                     "action-target", g_variant_new_int32 (value), "action-name",
                                     action, NULL));
}
