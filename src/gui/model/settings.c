/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/model/settings.h"

#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static GSettingsSchema *
find_schema (const char *id)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own =
      g_settings_schema_source_new_from_directory (SCHEMADIR, system, FALSE, NULL);
  GSettingsSchema *schema = NULL;

  /* A desktop session does not search every prefix that the program can be installed in, and what
   * it finds may belong to an older release. The tests name a folder of their own. */
  if (own != NULL && g_getenv ("GSETTINGS_SCHEMA_DIR") == NULL)
    schema = g_settings_schema_source_lookup (own, id, TRUE);
  else if (system != NULL)
    schema = g_settings_schema_source_lookup (system, id, TRUE);
  g_clear_pointer (&own, g_settings_schema_source_unref);
  if (schema == NULL)
    g_error ("Make24 must be installed before it is run: there is no schema %s", id);
  return schema;
}

static GStrv
list_keys (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  return g_settings_schema_list_keys (schema);
}

static gboolean
is_locked (GSettings *settings)
{
  g_auto (GStrv) keys = list_keys (settings);

  for (char **key = keys; *key != NULL; key++)
    if (g_settings_is_writable (settings, *key))
      return FALSE;
  return TRUE;
}

static void
copy_settings (GSettings *from, GSettings *to)
{
  g_auto (GStrv) keys = list_keys (from);
  g_auto (GStrv) children = g_settings_list_children (from);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (from, *key);
      g_autoptr (GVariant) usual = g_settings_get_value (to, *key);

      if (!g_variant_equal (value, usual))
        g_settings_set_value (to, *key, value);
    }
  for (char **child = children; *child != NULL; child++)
    {
      g_autoptr (GSettings) from_child = g_settings_get_child (from, *child);
      g_autoptr (GSettings) to_child = g_settings_get_child (to, *child);

      copy_settings (from_child, to_child);
    }
}

GSettings *
mk_settings_new_for (const char *schema_id, const char *path)
{
  g_autoptr (GSettingsSchema) schema = find_schema (schema_id);
  g_autoptr (GSettings) stored = g_settings_new_full (schema, NULL, path);
  g_autoptr (GSettingsBackend) memory = NULL;
  GSettings *stand_in;

  if (!is_locked (stored))
    return g_steal_pointer (&stored);
  memory = g_memory_settings_backend_new ();
  stand_in = g_settings_new_full (schema, memory, path);
  copy_settings (stored, stand_in);
  return stand_in;
}

GSettings *
mk_settings_new (void)
{
  return mk_settings_new_for (APP_ID, NULL);
}

void
mk_settings_store (GSettings *settings, const char *key, GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, key);

  if (!g_variant_equal (stored, owned) && g_settings_is_writable (settings, key))
    g_settings_set_value (settings, key, owned);
}

void
mk_settings_store_enum (GSettings *settings, const char *key, int value)
{
  if (g_settings_get_enum (settings, key) != value && g_settings_is_writable (settings, key))
    g_settings_set_enum (settings, key, value);
}

/* Takes over @stored. */
static MkHand
read_hand (GVariant *stored)
{
  gsize n_cards = 0;
  const gint32 *cards = g_variant_get_fixed_array (stored, &n_cards, sizeof *cards);
  MkHand hand = { .n_cards = n_cards <= MK_MAX_CARDS ? (int) n_cards : 0 };

  for (int i = 0; i < hand.n_cards; i++)
    hand.cards[i] = cards[i];
  g_variant_unref (stored);
  return hand;
}

static const struct
{
  const char *key;
  glong offset;
} switches[] = {
  { "whole-numbers", G_STRUCT_OFFSET (MkRules, whole) },
  { "any-cards", G_STRUCT_OFFSET (MkRules, any_cards) },
  { "powers", G_STRUCT_OFFSET (MkRules, powers) },
  { "negatives", G_STRUCT_OFFSET (MkRules, negatives) },
};

MkPuzzle
mk_settings_load_puzzle (GSettings *settings)
{
  MkPuzzle puzzle = {
    .hand = read_hand (g_settings_get_value (settings, "hand")),
    .target = g_settings_get_int (settings, "target"),
    .rules.ops = (MkOpSet) g_settings_get_enum (settings, "operators"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    G_STRUCT_MEMBER (gboolean, &puzzle.rules, switches[i].offset) =
        g_settings_get_boolean (settings, switches[i].key);
  if (!mk_hand_is_valid (&puzzle.hand))
    puzzle.hand = read_hand (g_settings_get_default_value (settings, "hand"));
  puzzle.rules.powers &= puzzle.hand.n_cards <= MK_MAX_CARDS_WITH_POWERS;
  return puzzle;
}

void
mk_settings_save_puzzle (GSettings *settings, const MkPuzzle *puzzle)
{
  const MkPuzzle stored = mk_settings_load_puzzle (settings);

  if (!mk_hand_equal (&stored.hand, &puzzle->hand))
    g_settings_set_value (settings, "hand",
                          g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, puzzle->hand.cards,
                                                     (gsize) puzzle->hand.n_cards,
                                                     sizeof (gint32)));
  mk_settings_store (settings, "target", g_variant_new_int32 (puzzle->target));
  mk_settings_store_enum (settings, "operators", (int) puzzle->rules.ops);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    mk_settings_store (
        settings, switches[i].key,
        g_variant_new_boolean (G_STRUCT_MEMBER (gboolean, &puzzle->rules, switches[i].offset)));
}

MkRecords
mk_settings_load_records (GSettings *settings)
{
  MkRecords records;
  MkLevelRecord *levels = records.levels;

  g_settings_get (settings, "records", "(u(uu)(uu)(uu))", &records.streak, &levels[0].solved,
                  &levels[0].best_ms, &levels[1].solved, &levels[1].best_ms, &levels[2].solved,
                  &levels[2].best_ms);
  return records;
}
