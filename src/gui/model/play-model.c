/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/model/play-model.h"

#include "gui/model/settings.h"

#define HIGHEST_PIP_CARD 10

struct _MkPlayModel
{
  GObject parent_instance;

  GSettings *settings;
  GSettings *own_settings;
  MkPuzzleModel *puzzle;
  MkRoster *roster;
  MkSession *session;

  const char *player; /* whose mode the action holds */
  GSimpleAction *mode;
};

G_DEFINE_FINAL_TYPE (MkPlayModel, mk_play_model, G_TYPE_OBJECT)

static guint changed_signal;

MkSession *
mk_play_model_get_session (MkPlayModel *self)
{
  return self->session;
}

MkRoster *
mk_play_model_get_roster (MkPlayModel *self)
{
  return self->roster;
}

MkPuzzleModel *
mk_play_model_get_puzzle (MkPlayModel *self)
{
  return self->puzzle;
}

gboolean
mk_play_model_shows_timer (MkPlayModel *self)
{
  return g_settings_get_boolean (self->settings, "show-timer");
}

MkPlayChoice
mk_play_model_get_game (MkPlayModel *self)
{
  const MkPuzzle *puzzle = mk_puzzle_model_get (self->puzzle);
  const gboolean has_court = g_settings_get_boolean (self->settings, "court-cards");
  g_autoptr (GVariant) mode = g_action_get_state (G_ACTION (self->mode));
  MkPlayChoice game = { MK_MODE_FOR_YOU,
                        { puzzle->hand.n_cards, has_court ? MK_KING : HIGHEST_PIP_CARD,
                          puzzle->target, puzzle->rules },
                        g_settings_get_boolean (self->settings, "mix-unsolvable") };

  /* A technique that the target no longer has leaves "For you". */
  mk_play_choice_set_mode_name (&game, g_variant_get_string (mode, NULL));
  return game;
}

static void
update_session (MkPlayModel *self)
{
  const MkPlayChoice game = mk_play_model_get_game (self);

  mk_session_set_no_negative_steps (
      self->session, g_settings_get_boolean (self->own_settings, "no-negative-steps"));
  if (mk_roster_get_progress (self->roster) != NULL)
    mk_session_set_game (self->session, &game);
  g_signal_emit (self, changed_signal, 0);
}

static void
keep_mode (MkPlayModel *self, const char *name)
{
  g_autoptr (GVariant) stored = g_settings_get_value (self->own_settings, "modes");
  g_autoptr (GVariant) old = g_variant_lookup_value (stored, self->player, NULL);
  GVariantBuilder modes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{ss}"));
  const char *player;
  const char *mode;
  GVariantIter iter;

  g_simple_action_set_state (self->mode, g_variant_new_string (name));
  if (old != NULL && g_str_equal (g_variant_get_string (old, NULL), name))
    return;
  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_next (&iter, "{&s&s}", &player, &mode))
    if (!g_str_equal (player, self->player))
      g_variant_builder_add (&modes, "{ss}", player, mode);
  g_variant_builder_add (&modes, "{ss}", self->player, name);
  g_settings_set_value (self->own_settings, "modes", g_variant_builder_end (&modes));
}

void
mk_play_model_choose_mode (MkPlayModel *self, const char *name)
{
  MkPlayChoice game;

  g_return_if_fail (MK_IS_PLAY_MODEL (self) && name != NULL);
  game = mk_play_model_get_game (self);
  if (self->player == NULL || !mk_play_choice_set_mode_name (&game, name))
    return;
  keep_mode (self, name);
  if ((int) game.mode < MK_N_LEVELS)
    g_settings_set_enum (self->settings, "level", (int) game.mode);
  update_session (self);
  mk_session_replay_game (self->session);
}

static void
on_mode_activated (MkPlayModel *self, GVariant *name)
{
  mk_play_model_choose_mode (self, g_variant_get_string (name, NULL));
}

static void
welcome (MkPlayModel *self, const MkProgress *progress)
{
  g_autoptr (GVariant) modes = g_settings_get_value (self->own_settings, "modes");
  g_autoptr (GVariant) chosen_level = g_settings_get_user_value (self->settings, "level");
  g_autofree char *level = g_settings_get_string (self->settings, "level");
  /* Whoever played before there were players goes on at the level they had. */
  const gboolean is_new =
      mk_progress_is_new (progress) && (chosen_level == NULL || g_variant_n_children (modes) > 0);
  const char *mode = is_new ? "for-you" : level;

  g_variant_lookup (modes, self->player, "&s", &mode);
  keep_mode (self, mode);
  if (is_new && !g_settings_get_boolean (self->own_settings, "has-been-guided")
      && mk_session_get_state (self->session)->sitting.purpose == MK_PURPOSE_GAME)
    {
      g_settings_set_boolean (self->own_settings, "has-been-guided", TRUE);
      mk_session_start_tutorial (self->session);
    }
}

static void
on_player_leaving (MkPlayModel *self)
{
  self->player = NULL;
}

static void
on_roster_changed (MkPlayModel *self)
{
  const MkProgress *progress = mk_roster_get_progress (self->roster);

  if (progress == NULL || self->player != NULL)
    {
      g_signal_emit (self, changed_signal, 0);
      return;
    }
  self->player = mk_roster_get_current (self->roster);
  welcome (self, progress);
  update_session (self);
}

static void
on_puzzle_changed (MkPlayModel *self)
{
  mk_settings_save_puzzle (self->own_settings, mk_puzzle_model_get (self->puzzle));
  update_session (self);
}

void
mk_play_model_add_actions (MkPlayModel *self, GActionMap *actions)
{
  const struct
  {
    GSettings *settings;
    const char *key;
  } switches[] = {
    { self->settings, "court-cards" },
    { self->settings, "mix-unsolvable" },
    { self->settings, "show-timer" },
    { self->own_settings, "no-negative-steps" },
  };

  g_action_map_add_action (actions, G_ACTION (self->mode));
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (switches[i].settings, switches[i].key);

      g_action_map_add_action (actions, action);
      g_signal_connect_object (action, "notify::state", G_CALLBACK (update_session), self,
                               G_CONNECT_SWAPPED);
    }
}

MkPlayModel *
mk_play_model_new (GSettings *settings, const char *folder, const MkClock *clock)
{
  MkPlayModel *self = g_object_new (MK_TYPE_PLAY_MODEL, NULL);
  const MkRecords records = mk_settings_load_records (settings);
  MkPuzzle puzzle;

  self->settings = g_object_ref (settings);
  self->own_settings = g_settings_get_child (settings, "play");
  puzzle = mk_settings_load_puzzle (self->own_settings);
  self->puzzle = mk_puzzle_model_new (&puzzle);
  self->roster = mk_roster_new (folder, &records);
  self->session = mk_session_new (self->roster, clock, g_random_int ());
  self->mode = g_simple_action_new_stateful ("mode", G_VARIANT_TYPE_STRING,
                                             g_variant_new_string ("for-you"));

  g_signal_connect_object (self->mode, "activate", G_CALLBACK (on_mode_activated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->puzzle, "changed", G_CALLBACK (on_puzzle_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->roster, "leaving", G_CALLBACK (on_player_leaving), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->roster, "changed", G_CALLBACK (on_roster_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
mk_play_model_finalize (GObject *object)
{
  MkPlayModel *self = MK_PLAY_MODEL (object);

  g_object_unref (self->session);
  g_object_unref (self->roster);
  g_object_unref (self->puzzle);
  g_object_unref (self->mode);
  g_object_unref (self->own_settings);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (mk_play_model_parent_class)->finalize (object);
}

static void
mk_play_model_class_init (MkPlayModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_play_model_finalize;
  changed_signal = g_signal_new ("changed", MK_TYPE_PLAY_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mk_play_model_init (MkPlayModel *self)
{
}
