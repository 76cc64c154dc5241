/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player's rating, round by round, over bands for the levels. Whoever shows it says the same in
 * words. */
#pragma once

#include "game/coach/progress.h"
#include "game/dealing/dealer.h"

#include <gtk/gtk.h>

#define MK_TYPE_RATING_CHART (mk_rating_chart_get_type ())
G_DECLARE_FINAL_TYPE (MkRatingChart, mk_rating_chart, MK, RATING_CHART, GtkWidget)

/* Until there is a rating it shows a dotted line in its place. The levels are those of @game. */
void mk_rating_chart_show (MkRatingChart *self, const MkProgress *progress,
                           const MkDealRequest *game);
