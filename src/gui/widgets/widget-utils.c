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

gboolean
mk_widget_may_animate (GtkWidget *widget)
{
  gboolean enabled = FALSE;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &enabled, NULL);
  return enabled;
}

void
mk_widget_add_page_key (GtkWidget *widget, const char *keys, GtkShortcutFunc callback, int value)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      controller,
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys),
                                       gtk_callback_action_new (callback, NULL, NULL), "i", value));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
}

GtkWidget *
mk_keycap_new (const char *key)
{
  return g_object_new (GTK_TYPE_LABEL, "label", key, "css-name", "keycap", "halign",
                       GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static GtkWidget *
get_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

gboolean
mk_widget_is_typing (GtkWidget *widget)
{
  return GTK_IS_TEXT (get_focus (widget)) || GTK_IS_TEXT_VIEW (get_focus (widget));
}

gboolean
mk_widget_has_lost_focus (GtkWidget *widget)
{
  GtkWidget *focus = get_focus (widget);

  return focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus);
}
