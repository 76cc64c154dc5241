/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Players and their progress, as plain text in the user's language. */
#pragma once

#include "game/coach/coach.h"
#include "game/coach/export.h"
#include "game/coach/players.h"

/* The name as it was typed, or else "Player 1". */
char *mk_word_player (const MkPlayer *player);

/* "For you", to stand alone. */
const char *mk_word_mode (MkMode mode);

/* "2 of 3 stars" */
char *mk_word_stars (int n_stars);

/* "12 of 15 won" */
char *mk_word_tally (MkTally tally);

/* "Dec 26", for a day of mk_progress_get_day(). */
char *mk_word_day (int day);

/* What to practise, and a sentence on why. */
char *mk_word_suggestion (MkSuggestion suggestion);
char *mk_word_reason (MkSuggestion suggestion, const MkProgress *progress, gint64 date);

/* No cell is anything that a user typed, and none looks like a formula or a date. */
extern const MkExportWords mk_export_words;
