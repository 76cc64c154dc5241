/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player's rounds as the lines of a journal. docs/coach.md gives the format. */
#pragma once

#include "game/coach/journal.h"
#include "game/coach/progress.h"

typedef void (*MkRoundFunc) (const MkResult *result, gpointer data);

/* These leave saving to the caller. */
void mk_history_add_round (MkJournal *history, const MkResult *result);
void mk_history_add_records (MkJournal *history, const MkRecords *records);

/* Returns what it could read, even where it sets @error. */
MkProgress *mk_history_load (MkJournal *history, const MkStop *stop, GError **error);

/* Goes through the rounds that can be read, the first played first. */
gboolean mk_history_read (MkJournal *history, MkRoundFunc func, gpointer data, const MkStop *stop,
                          GError **error);
