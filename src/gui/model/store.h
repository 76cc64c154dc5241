/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that outlives a page: what is stored, and the games under way. The application owns it, and
 * pages only show it. What Solve does not need is made when it is first asked for. */
#pragma once

#include "game/class/classroom.h"
#include "gui/model/play-model.h"

#define MK_TYPE_STORE (mk_store_get_type ())
G_DECLARE_FINAL_TYPE (MkStore, mk_store, MK, STORE, GObject)

/* Histories and contests are kept in @folder. @clock must outlive it. */
MkStore *mk_store_new (GSettings *settings, const char *folder, const MkClock *clock);

GSettings *mk_store_get_settings (MkStore *self);

/* The puzzle of Solve. */
MkPuzzleModel *mk_store_get_puzzle (MkStore *self);

MkPlayModel *mk_store_get_play (MkStore *self);
MkClassroom *mk_store_get_classroom (MkStore *self);

/* Tells Play that the solutions of Solve's puzzle are on the screen. */
void mk_store_note_solutions_seen (MkStore *self);

/* Blocks until everything is on disk. */
void mk_store_flush (MkStore *self);
