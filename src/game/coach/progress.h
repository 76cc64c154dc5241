/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every figure about one player, worked out from the rounds in the order they were played. */
#pragma once

#include "game/coach/doubt.h"
#include "game/coach/records.h"
#include "game/coach/review.h"

/* How many of the last hands are remembered. */
#define MK_N_RECENT 60

typedef struct MkProgress MkProgress;

/* A try is a round that was won, shown or skipped. */
typedef struct
{
  guint tries;
  guint wins; /* hinted ones too */
} MkTally;

typedef struct
{
  MkTechnique technique;
  MkTally tally; /* of the hands that have it */
  int stars;     /* of the best drill */
  MkDoubt doubt;
  guint rounds_since; /* a hand had no other way; G_MAXUINT for never */
} MkSkill;

typedef struct
{
  int day;
  int rating;
} MkRatingPoint;

MkProgress *mk_progress_new (void);
void mk_progress_free (MkProgress *self);

/* Takes about the same time however long the history is. */
void mk_progress_add (MkProgress *self, const MkResult *result);

/* Puts @records in place of the player's, and forgets the best sprint. The rest stays. */
void mk_progress_set_records (MkProgress *self, const MkRecords *records);

/* Whether there are no rounds and no starting totals. */
gboolean mk_progress_is_new (const MkProgress *self);

const MkRecords *mk_progress_get_records (const MkProgress *self);
int mk_progress_get_best_sprint (const MkProgress *self);
MkTally mk_progress_get_tally (const MkProgress *self);

/* The rating that is shown, which a hinted win leaves alone. */
int mk_progress_get_rating (const MkProgress *self);

/* The rating after each round that moved it. It is valid until the next round is added. */
const MkRatingPoint *mk_progress_get_course (const MkProgress *self, guint *n_points);

/* The rating that chooses hands and weighs evidence, for which a hinted win is a miss. */
MkRating mk_progress_get_unaided (const MkProgress *self);

/* The difficulty that "For you" aims at. */
double mk_progress_get_aim (const MkProgress *self);

/* The local day of @date, counted as by g_date_get_julian(). */
int mk_progress_get_day (const MkProgress *self, gint64 date);
guint mk_progress_count_days (const MkProgress *self);
gboolean mk_progress_has_day (const MkProgress *self, int day);

MkSkill mk_progress_get_skill (const MkProgress *self, MkTechnique technique);
int mk_progress_get_stars (const MkProgress *self, MkTechnique technique);

/* The technique among @techniques that is most clearly weak, or none. */
MkTechnique mk_progress_get_weakest (const MkProgress *self, const MkTechniques *techniques);

const MkReview *mk_progress_get_review (const MkProgress *self);
guint mk_progress_count_misses (const MkProgress *self);
guint mk_progress_count_due (const MkProgress *self, gint64 date);

/* Copies the mk_review_hash_puzzle() of the last hands, the newest first, and returns how many. */
int mk_progress_get_recent (const MkProgress *self, guint hashes[MK_N_RECENT]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkProgress, mk_progress_free)
