/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the player can do in a session, as actions. */
#pragma once

#include "game/play/session.h"

#include <gio/gio.h>

/* Adds "undo", "restart", "hint", "no-solution", "give-up" and "next". */
void mk_round_actions_add (GActionMap *actions, MkSession *session);

/* Enables those that the state of @session allows. */
void mk_round_actions_update (GActionMap *actions, MkSession *session);
