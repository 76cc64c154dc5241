/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player has done, as the lines of a journal. docs/files.md gives the format. */
#pragma once

#include "game/coach/journal.h"
#include "game/coach/progress.h"

typedef void (*MkRoundFunc) (const MkResult *result, gpointer data);

char *mk_history_write_round (const MkResult *result);
char *mk_history_write_records (const MkRecords *records);
char *mk_history_write_stage (const MkStage *stage);

MkProgress *mk_history_load (GBytes *history, MkJournalHealth *health, const MkStop *stop);

/* Goes through the rounds that can be read, the first played first. */
void mk_history_read (GBytes *history, MkRoundFunc func, gpointer data);
