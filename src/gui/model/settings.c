/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/model/settings.h"

#include "config.h"

GSettings *
mk_settings_new (void)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      system != NULL ? g_settings_schema_source_lookup (system, APP_ID, TRUE) : NULL;

  /* A desktop session does not search every prefix that the program can be installed in. */
  if (schema == NULL)
    {
      g_autoptr (GError) error = NULL;
      GSettingsSchemaSource *own =
          g_settings_schema_source_new_from_directory (SCHEMADIR, NULL, FALSE, &error);

      if (own == NULL)
        g_error ("Make24 must be installed before it is run: %s", error->message);
      schema = g_settings_schema_source_lookup (own, APP_ID, FALSE);
      g_settings_schema_source_unref (own);
    }
  return g_settings_new_full (schema, NULL, NULL);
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

MkPuzzle
mk_settings_load_puzzle (GSettings *settings)
{
  MkPuzzle puzzle = {
    .hand = read_hand (g_settings_get_value (settings, "hand")),
    .target = g_settings_get_int (settings, "target"),
    .rules = { .ops = (MkOps) g_settings_get_enum (settings, "operators"),
               .whole = g_settings_get_boolean (settings, "whole-numbers"),
               .any_cards = g_settings_get_boolean (settings, "any-cards") },
  };

  if (!mk_hand_is_valid (&puzzle.hand) || mk_hand_has_negative (&puzzle.hand))
    puzzle.hand = read_hand (g_settings_get_default_value (settings, "hand"));
  return puzzle;
}

/* Each write goes to disk, so only what differs is written. */
void
mk_settings_save_puzzle (GSettings *settings, const MkPuzzle *puzzle)
{
  MkPuzzle stored = mk_settings_load_puzzle (settings);

  if (!mk_hand_equal (&stored.hand, &puzzle->hand))
    g_settings_set_value (settings, "hand",
                          g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, puzzle->hand.cards,
                                                     (gsize) puzzle->hand.n_cards,
                                                     sizeof (gint32)));
  if (stored.target != puzzle->target)
    g_settings_set_int (settings, "target", puzzle->target);
  if (!mk_rules_equal (&stored.rules, &puzzle->rules))
    {
      g_settings_set_enum (settings, "operators", (int) puzzle->rules.ops);
      g_settings_set_boolean (settings, "whole-numbers", puzzle->rules.whole);
      g_settings_set_boolean (settings, "any-cards", puzzle->rules.any_cards);
    }
}

/* The records are one key, so that they are written together or not at all. */
#define RECORDS_FORMAT "(u(uu)(uu)(uu))"

MkRecords
mk_settings_load_records (GSettings *settings)
{
  MkRecords records;
  MkLevelRecord *levels = records.levels;

  g_settings_get (settings, "records", RECORDS_FORMAT, &records.streak, &levels[0].solved,
                  &levels[0].best_ms, &levels[1].solved, &levels[1].best_ms, &levels[2].solved,
                  &levels[2].best_ms);
  return records;
}

void
mk_settings_save_records (GSettings *settings, const MkRecords *records)
{
  const MkLevelRecord *levels = records->levels;

  g_settings_set (settings, "records", RECORDS_FORMAT, records->streak, levels[0].solved,
                  levels[0].best_ms, levels[1].solved, levels[1].best_ms, levels[2].solved,
                  levels[2].best_ms);
}
