/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses what a player gets next. docs/coach.md explains how. */
#pragma once

#include "game/coach/progress.h"
#include "game/dealing/dealer.h"

/* The coach picks the best of this many random hands, or of as many as there is time for. */
#define MK_COACH_CANDIDATES 200

/* All that choosing a hand needs to know of a player, so that a worker can do it. */
typedef struct MkPlan MkPlan;

/* Is quick. */
MkPlan *mk_coach_plan (const MkProgress *progress, gint64 date, guint32 seed);

/* Deals a solvable hand, on a worker. Fails as mk_dealer_next() does. */
gboolean mk_coach_deal (const MkPlan *plan, MkDeal *deal, const MkStop *stop, GError **error);

/* The two halves of that. A plan either brings back a miss that is due, or weighs random hands:
 * *@cost starts as G_MAXDOUBLE, and falls with each hand that suits the player better. */
const MkPuzzle *mk_plan_get_miss (const MkPlan *self);
gboolean mk_plan_prefers (const MkPlan *self, const MkDeal *deal, double *cost);

/* The place among @lessons of the one to take next, or −1 if each has its medal. */
int mk_coach_choose_lesson (const MkProgress *progress, const MkTechniques *lessons);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkPlan, g_free)
