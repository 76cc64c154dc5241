/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The target field and the Rules button, with a line that lists the rules off their defaults. */
#pragma once

#include "gui/model/puzzle-model.h"

#include <gtk/gtk.h>

#define MK_TYPE_GOAL_BAR (mk_goal_bar_get_type ())
G_DECLARE_FINAL_TYPE (MkGoalBar, mk_goal_bar, MK, GOAL_BAR, GtkBox)

/* Call it once. */
void mk_goal_bar_bind (MkGoalBar *self, MkPuzzleModel *model);
