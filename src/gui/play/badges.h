/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The small pictures that say who is playing, and how far they have got. Each is a new widget. */
#pragma once

#include "game/coach/roster.h"

#include <gtk/gtk.h>

/* A coloured disc with an initial, and the name beside it. */
GtkWidget *mk_player_badge_new (const MkPlayer *player);
GtkWidget *mk_stars_badge_new (guint64 n_stars);
GtkWidget *mk_medal_badge_new (MkMedal medal, const char *classes);
/* A dot for each hand of a series. */
GtkWidget *mk_pips_badge_new (int n_done);
/* The days of the week, ticked where their five were done. */
GtkWidget *mk_week_badge_new (const MkProgress *progress, gint64 date);
/* The cards of @puzzle, held in a fan. */
GtkWidget *mk_fan_badge_new (const MkPuzzle *puzzle);
