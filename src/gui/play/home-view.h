/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The home of Play, as it is now for the current player. It uses the actions of the Play page. */
#pragma once

#include "game/coach/roster.h"

#include <gtk/gtk.h>

GtkWidget *mk_home_view_new (MkRoster *roster, gint64 date);

/* The button that switches and adds players. */
GtkWidget *mk_player_button_new (MkRoster *roster);
