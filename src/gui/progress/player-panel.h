/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The popover that switches, adds, renames and removes players. */
#pragma once

#include "game/coach/roster.h"

#include <gtk/gtk.h>

#define MK_TYPE_PLAYER_PANEL (mk_player_panel_get_type ())
G_DECLARE_FINAL_TYPE (MkPlayerPanel, mk_player_panel, MK, PLAYER_PANEL, GtkPopover)

/* It can be opened once @roster has a current player. */
GtkWidget *mk_player_panel_new (MkRoster *roster);
