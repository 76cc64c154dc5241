/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every figure about one player, worked out from the history in the order it was made. */
#pragma once

#include "game/coach/result.h"
#include "game/coach/standing.h"
#include "game/dealing/stage.h"

/* The streak, and each level's count and best time. */
typedef struct
{
  guint32 solved;
  guint32 best_ms; /* 0 until there is one */
} MkLevelRecord;

typedef struct
{
  guint32 streak;
  MkLevelRecord levels[MK_N_LEVELS];
} MkRecords;

/* Whether entering @result would set a best time. */
gboolean mk_records_is_best_time (const MkRecords *records, const MkResult *result);

/* The time that @result has to beat, or 0. */
guint32 mk_records_get_best_ms (const MkRecords *records, const MkResult *result);

gboolean mk_records_are_empty (const MkRecords *records);

/* How many of the last hands are remembered: a week of ten a day, and a few more. */
#define MK_N_RECENT 80
#define MK_DAYS_IN_A_WEEK 7

typedef struct
{
  gint64 ms; /* of practice */
  int n_rounds;
  int n_of_today;    /* the hands that count for Today's Five */
  int n_misses_back; /* in the five that are under way */
} MkDay;

/* Only the functions below change it. */
typedef struct
{
  gboolean is_new; /* there are no rounds and no starting totals */
  gboolean has_stage;
  MkStage stage; /* an empty custom one until then */
  MkStanding standings[MK_N_STAGES];
  guint64 n_stars;
  MkRecords records;
  int best_sprint;

  GTimeZone *zone;
  GHashTable *days;
  guint n_rounds;
  guint recent[MK_N_RECENT]; /* a ring of mk_puzzle_hash() */
} MkProgress;

MkProgress *mk_progress_new (void);
void mk_progress_free (MkProgress *self);

/* The round counts for the stage. Before there is one, it counts for each stage that it fits. */
void mk_progress_add (MkProgress *self, const MkResult *result);
void mk_progress_set_stage (MkProgress *self, const MkStage *stage);

/* Puts @records in place of the player's, and forgets the best sprint. Their hands count as stars.
 */
void mk_progress_set_records (MkProgress *self, const MkRecords *records);

static inline const MkStanding *
mk_progress_get_standing (const MkProgress *self)
{
  return &self->standings[self->stage.id];
}

/* The local day of @date, counted as by g_date_get_julian(). */
int mk_progress_get_day (const MkProgress *self, gint64 date);
MkDay mk_progress_look_up_day (const MkProgress *self, int day);

static inline int
mk_get_monday (int day)
{
  return day - (day - 1) % MK_DAYS_IN_A_WEEK;
}

typedef struct
{
  int monday;
  int today;
  gboolean is_ticked[MK_DAYS_IN_A_WEEK]; /* its five are done */
  int n_days;                            /* with any practice */
  gint64 ms;
} MkWeek;

/* The one that @date is in. */
MkWeek mk_progress_get_week (const MkProgress *self, gint64 date);

/* Of how many of the levels the player wins most hands, at this stage. */
int mk_progress_count_levels_won (const MkProgress *self);

/* The stage to suggest, or the player's own. */
MkStageId mk_progress_get_next_stage (const MkProgress *self);

/* For the misses of the stage. */
MkReviewQuery mk_progress_ask_review (const MkProgress *self, gint64 date,
                                      gboolean even_if_not_due);
int mk_progress_count_misses (const MkProgress *self, gint64 date, gboolean even_if_not_due);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkProgress, mk_progress_free)
