/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The teams and their scores. A click on a team gives it the hand, and each has a buzzer. */
#pragma once

#include "game/class/classroom.h"

#include <gtk/gtk.h>

#define MK_TYPE_TEAM_BAR (mk_team_bar_get_type ())
G_DECLARE_FINAL_TYPE (MkTeamBar, mk_team_bar, MK, TEAM_BAR, GtkGrid)

void mk_team_bar_bind (MkTeamBar *self, MkClassroom *classroom);

/* For a classroom whose contest is running. */
void mk_team_bar_update (MkTeamBar *self);

void mk_team_bar_set_wide (MkTeamBar *self, gboolean wide);
