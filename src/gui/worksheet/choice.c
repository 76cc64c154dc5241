/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/choice.h"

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
mk_choice_store (GSettings *settings, const char *key, GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, key);

  if (!g_variant_equal (stored, owned) && g_settings_is_writable (settings, key))
    g_settings_set_value (settings, key, owned);
}

void
mk_choice_store_enum (GSettings *settings, const char *key, int value)
{
  if (g_settings_get_enum (settings, key) != value && g_settings_is_writable (settings, key))
    g_settings_set_enum (settings, key, value);
}
