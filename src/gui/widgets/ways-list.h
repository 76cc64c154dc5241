/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The right sums of a hand, numbered, side by side, and grouped by their distinct solutions. */
#pragma once

#include "game/board/ways.h"

#include <gtk/gtk.h>

GtkWidget *mk_ways_list_new (void);

/* It is hidden for NULL, or for no sums. */
void mk_ways_list_show (GtkWidget *list, const MkWays *ways);
