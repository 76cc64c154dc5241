/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns what is chosen and stored for Play into the game of a session. Emits "changed" when a
 * choice or the player's progress changes. */
#pragma once

#include "game/play/session.h"
#include "gui/model/puzzle-model.h"

#define MK_TYPE_PLAY_MODEL (mk_play_model_get_type ())
G_DECLARE_FINAL_TYPE (MkPlayModel, mk_play_model, MK, PLAY_MODEL, GObject)

/* Starts reading the players in @folder. @settings are the application's. */
MkPlayModel *mk_play_model_new (GSettings *settings, const char *folder, const MkClock *clock);

MkSession *mk_play_model_get_session (MkPlayModel *self);
MkRoster *mk_play_model_get_roster (MkPlayModel *self);

/* Play's own target, rules and number of cards. */
MkPuzzleModel *mk_play_model_get_puzzle (MkPlayModel *self);

MkPlayChoice mk_play_model_get_game (MkPlayModel *self);
gboolean mk_play_model_shows_timer (MkPlayModel *self);

/* @name is one of mk_play_choice_get_mode_name(). */
void mk_play_model_choose_mode (MkPlayModel *self, const char *name);

/* Adds "mode", "court-cards", "mix-unsolvable", "no-negative-steps" and "show-timer". */
void mk_play_model_add_actions (MkPlayModel *self, GActionMap *actions);
