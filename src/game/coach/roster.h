/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The players, who is playing, and their histories on disk. It lives on the main thread, and reads
 * and writes on workers.
 *
 * Signals:
 *   changed ()          anything, including whether it is busy
 *   leaving ()          the current player is about to change; a round recorded now is still theirs
 *   trouble (message)   something cannot be read or saved, and play goes on in memory; each kind
 *                       of trouble is told once
 */
#pragma once

#include "game/coach/players.h"

#include <glib-object.h>

#define MK_TYPE_ROSTER (mk_roster_get_type ())
G_DECLARE_FINAL_TYPE (MkRoster, mk_roster, MK, ROSTER, GObject)

/* @format_1_records, which may be NULL, become the first player's starting totals, once. @folder is
 * made when there is first something to save. */
MkRoster *mk_roster_new (const char *folder, const MkRecords *format_1_records);

/* Whether the current player's history is being read, or a line is not yet on disk. */
gboolean mk_roster_is_busy (MkRoster *self);

/* Blocks until everything is written. */
void mk_roster_flush (MkRoster *self);

/* The current player's, or NULL until it is read. */
const MkProgress *mk_roster_get_progress (MkRoster *self);

/* These two need the current progress. The history keeps every round through a reset. */
void mk_roster_record (MkRoster *self, const MkResult *result);
void mk_roster_reset_records (MkRoster *self);

/* Until the list is read there are no players, and the current one is NULL. After that there is
 * always one. A player and its id last as long as the roster. */
const char *mk_roster_get_current (MkRoster *self);
const MkPlayer *mk_roster_get_current_player (MkRoster *self);
guint mk_roster_count_players (MkRoster *self);
const MkPlayer *mk_roster_get_player (MkRoster *self, guint index);

/* These need the list to be read. A name is any text, and empty for the default. Adding returns the
 * new id, and does not choose it. */
const char *mk_roster_add (MkRoster *self, const char *name);
void mk_roster_rename (MkRoster *self, const char *id, const char *name);
void mk_roster_remove (MkRoster *self, const char *id);
void mk_roster_choose (MkRoster *self, const char *id);
