/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The hands that a player missed, and when each comes back. Days are those of
 * mk_progress_get_day(). */
#pragma once

#include "game/coach/result.h"
#include "game/dealing/request.h"

typedef struct MkReview MkReview;

MkReview *mk_review_new (void);
void mk_review_free (MkReview *self);

/* Takes in a round of any mode. Returns whether its hand was in Review before. A win before the
 * hand is due advances it only if @counts_early, as it did in release 2.0. */
gboolean mk_review_enter (MkReview *self, const MkResult *result, int day, gboolean counts_early);

typedef struct
{
  int day;
  gboolean even_if_not_due;
  const MkDealRequest *request; /* which covers them; may be NULL */
} MkReviewQuery;

/* Fills in up to @room puzzles and returns how many: those that are due come first, and within
 * that those that were seen longest ago. */
int mk_review_list (const MkReview *self, const MkReviewQuery *query, MkPuzzle *puzzles, int room);

int mk_review_count (const MkReview *self, const MkReviewQuery *query);
