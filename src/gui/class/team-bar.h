/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The teams of a running contest. Each tile has a buzzer, and a menu for its points. */
#pragma once

#include "game/class/classroom.h"

#include <gtk/gtk.h>

#define MK_TYPE_TEAM_BAR (mk_team_bar_get_type ())
G_DECLARE_FINAL_TYPE (MkTeamBar, mk_team_bar, MK, TEAM_BAR, GtkBox)

MkTeamBar *mk_team_bar_new (MkClassroom *classroom);
void mk_team_bar_show (MkTeamBar *self);
