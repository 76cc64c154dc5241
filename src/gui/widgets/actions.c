/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/actions.h"

GActionMap *
mk_widget_add_action_group (gpointer widget, const char *prefix)
{
  GSimpleActionGroup *group = g_simple_action_group_new ();

  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));
  g_object_set_data_full (widget, prefix, group, g_object_unref);
  return G_ACTION_MAP (group);
}

void
mk_action_add (GActionMap *actions, const char *name, GCallback activate, gpointer owner)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", activate, owner, G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (action));
}

void
mk_action_enable (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

GtkWidget *
mk_button_set_action (GtkWidget *button, const char *action, int value)
{
  g_object_set (button, "action-target", g_variant_new_int32 (value), "action-name", action, NULL);
  return button;
}

void
mk_menu_add_choice (GMenu *menu, const char *label, const char *action, int value)
{
  g_autofree char *detailed = g_strdup_printf ("%s(%d)", action, value);

  g_menu_append (menu, label, detailed);
}

GMenu *
mk_menu_add_section (GMenu *menu, ...)
{
  g_autoptr (GMenu) section = g_menu_new ();
  const char *label;
  va_list items;

  va_start (items, menu);
  while ((label = va_arg (items, const char *)) != NULL)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (label, va_arg (items, const char *));

      g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
      g_menu_append_item (section, item);
    }
  va_end (items);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  return section;
}

void
mk_widget_add_shortcut (gpointer widget, const char *keys, const char *action)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      controller,
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action)));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (controller));
}

void
mk_choice_add (GActionMap *actions, const char *name, int value, GCallback changed, gpointer owner)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (name, G_VARIANT_TYPE_INT32, g_variant_new_int32 (value));

  g_signal_connect_object (action, "notify::state", changed, owner, G_CONNECT_SWAPPED);
  g_action_map_add_action (actions, G_ACTION (action));
}

int
mk_choice_get (GActionMap *actions, const char *name)
{
  g_autoptr (GVariant) state = g_action_get_state (g_action_map_lookup_action (actions, name));

  return g_variant_get_int32 (state);
}

void
mk_box_add_choice (GtkBox *box, const char *label, const char *action, int value)
{
  gtk_box_append (box, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "hexpand", TRUE,
                                     "action-target", g_variant_new_int32 (value), "action-name",
                                     action, NULL));
}
