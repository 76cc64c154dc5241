/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A chip with the current player's name, which opens the list of players. */
#pragma once

#include "game/coach/roster.h"

#include <gtk/gtk.h>

/* Returns a GtkMenuButton. */
GtkWidget *mk_player_button_new (MkRoster *roster);
