/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses what a player gets next. docs/coach.md explains how. */
#pragma once

#include "game/coach/progress.h"
#include "game/dealing/dealer.h"

/* "For you" picks the best of this many random hands, or of as many as there is time for. */
#define MK_COACH_CANDIDATES 200

/* All that choosing a hand needs to know of a player, so that a worker can do it. */
typedef struct MkPlan MkPlan;

/* Is quick. Of @game, only the cards, the target and the rules count. */
MkPlan *mk_coach_plan (const MkProgress *progress, const MkDealRequest *game, gint64 date,
                       guint32 seed);
void mk_plan_free (MkPlan *self);

/* Deals a solvable "For you" hand, on a worker. Fails as mk_dealer_next() does. */
gboolean mk_coach_deal (const MkPlan *plan, MkDeal *deal, const MkStop *stop, GError **error);

/* The two halves of that. A plan either brings back a miss that is due, or weighs random hands:
 * *@cost starts as G_MAXDOUBLE, and falls with each hand that suits the player better. */
const MkPuzzle *mk_plan_get_miss (const MkPlan *self);
gboolean mk_plan_prefers (const MkPlan *self, const MkDeal *deal, double *cost);

/* Whether the easiest solution multiplies or divides by 1, or divides a number by its equal. */
gboolean mk_deal_is_dull (const MkDeal *deal);

/* The miss that has waited longest since it was seen, if there is one. Due ones come first. */
gboolean mk_coach_next_review (const MkProgress *progress, gint64 date, gboolean even_if_not_due,
                               MkPuzzle *puzzle);

typedef enum
{
  MK_MOTIVE_WEAK,    /* a drill */
  MK_MOTIVE_DUE,     /* Review */
  MK_MOTIVE_UNTRIED, /* a drill that has no stars yet */
  MK_MOTIVE_NONE,    /* For you */
} MkMotive;

typedef struct
{
  MkMotive motive;
  MkMode mode;
  MkTechnique technique; /* for a drill */
} MkSuggestion;

/* The one thing to practise next. */
MkSuggestion mk_coach_suggest (const MkProgress *progress, const MkDealRequest *game, gint64 date);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkPlan, mk_plan_free)
