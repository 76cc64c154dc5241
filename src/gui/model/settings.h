/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is kept between launches. The schema turns values that are out of range into defaults. */
#pragma once

#include "game/coach/progress.h"
#include "game/dealing/stage.h"
#include "gui/model/puzzle-model.h"

#include <gio/gio.h>

GSettings *mk_settings_new (void);

/* These write only what differs, since each write goes to disk. A floating @value is taken over. */
void mk_settings_store (GSettings *settings, const char *key, GVariant *value);
void mk_settings_store_enum (GSettings *settings, const char *key, int value);

/* For any settings that have a puzzle. */
MkPuzzle mk_settings_load_puzzle (GSettings *settings);
void mk_settings_save_puzzle (GSettings *settings, const MkPuzzle *puzzle);

/* A model that starts from them, and saves each change. */
MkPuzzleModel *mk_settings_open_puzzle (GSettings *settings);

/* The rest take the application's own settings. */

/* A player's level in Free Play. */
MkLevel mk_settings_load_level (GSettings *settings, int player);
void mk_settings_save_level (GSettings *settings, int player, MkLevel level);

/* The game that all players shared in releases 1.0 and 2.0, as a custom stage. */
MkStage mk_settings_load_old_game (GSettings *settings);

/* Those of format 1, which is when they were last written. */
MkRecords mk_settings_load_records (GSettings *settings);
