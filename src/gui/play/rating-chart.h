/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player's rating, round by round, over bands for the levels. Whoever shows it says the same in
 * words. */
#pragma once

#include "game/coach/progress.h"

#include <gtk/gtk.h>

#define MK_TYPE_RATING_CHART (mk_rating_chart_get_type ())
G_DECLARE_FINAL_TYPE (MkRatingChart, mk_rating_chart, MK, RATING_CHART, GtkWidget)

/* For a player whose rating at their stage has moved. */
GtkWidget *mk_rating_chart_new (const MkProgress *progress);
