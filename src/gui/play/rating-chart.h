/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player's rating, round by round, over bands for the levels. Whoever shows it says the same in
 * words. */
#pragma once

#include "game/coach/progress.h"

#include <gtk/gtk.h>

/* For a player whose rating at their stage has moved. */
GtkWidget *mk_rating_chart_new (const MkProgress *progress);
