/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The hands that a player missed, and when each comes back. Days are those of
 * mk_progress_get_day(). */
#pragma once

#include "game/coach/result.h"

typedef struct MkReview MkReview;

MkReview *mk_review_new (void);
void mk_review_free (MkReview *self);

/* Takes in a round of any mode. Returns whether its hand was in Review before. */
gboolean mk_review_enter (MkReview *self, const MkResult *result, int day);

guint mk_review_count (const MkReview *self);
guint mk_review_count_due (const MkReview *self, int day);

/* Whether a caller can use @puzzle. */
typedef gboolean (*MkPuzzleFilter) (const MkPuzzle *puzzle, gconstpointer data);

typedef struct
{
  int day;
  gboolean even_if_not_due;
  MkPuzzleFilter filter; /* may be NULL */
  gconstpointer filter_data;
} MkReviewQuery;

/* Fills in up to @room puzzles and returns how many: those that are due come first, and within
 * that those that were seen longest ago. */
int mk_review_list (const MkReview *self, const MkReviewQuery *query, MkPuzzle *puzzles, int room);

/* The same for the same cards in any order, with the same target. */
guint mk_review_hash_puzzle (const MkPuzzle *puzzle);
