/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Players, stages and progress, as plain text in the user's language. */
#pragma once

#include "game/coach/coach.h"
#include "game/coach/roster.h"

/* The name as it was typed, or else "Player 1". */
char *mk_word_player (const MkPlayer *player);

/* "Ages 5–6"; "" for a custom stage. */
char *mk_word_ages (MkStageId id);

/* "Classic 24", or what a custom one has. */
char *mk_word_stage (const MkStage *stage);

/* "Make 3 × 8". The lesson with no technique is that on signs. */
char *mk_word_lesson_name (MkTechnique technique);

/* "Gold medal" */
const char *mk_word_medal (MkMedal medal);

/* "12 stars" */
char *mk_word_stars (guint64 n_stars);

/* "12 of 15 won without a hint" */
char *mk_word_tally (MkTally tally);

/* "Dec 26, 2026" and "Sa", for a day of mk_progress_get_day(). */
char *mk_word_day (int day);
char *mk_word_weekday (int day);

/* "Wins most Medium hands." */
char *mk_word_rating (const MkProgress *progress);

/* "This week: 25 minutes, on 3 days." */
char *mk_word_week (const MkProgress *progress, gint64 date);

/* A history as a table. No cell is anything that a user typed, or looks like a formula or a date.
 */
GPtrArray *mk_word_history (GBytes *history);
