/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The puzzle that some widgets show and edit. "changed" is emitted once for each change, and the
 * target is a property too. */
#pragma once

#include "core/puzzle.h"

#include <gio/gio.h>

#define MK_TYPE_PUZZLE_MODEL (mk_puzzle_model_get_type ())
G_DECLARE_FINAL_TYPE (MkPuzzleModel, mk_puzzle_model, MK, PUZZLE_MODEL, GObject)

MkPuzzleModel *mk_puzzle_model_new (const MkPuzzle *puzzle);

const MkPuzzle *mk_puzzle_model_get (MkPuzzleModel *self);

/* A hand that is too large for powers turns them off. */
void mk_puzzle_model_set (MkPuzzleModel *self, const MkPuzzle *puzzle);
void mk_puzzle_model_set_hand (MkPuzzleModel *self, const MkHand *hand);

/* Adds the actions of an MkRulesPanel, and "reset-rules". */
void mk_puzzle_model_add_actions (MkPuzzleModel *self, GActionMap *actions);
