/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The hundred numbers around the target, with those that the hand can make marked. It works only
 * while it is shown. */
#pragma once

#include "gui/model/puzzle-model.h"

#include <gtk/gtk.h>

#define MK_TYPE_TARGET_GRID (mk_target_grid_get_type ())
G_DECLARE_FINAL_TYPE (MkTargetGrid, mk_target_grid, MK, TARGET_GRID, GtkBox)

GtkWidget *mk_target_grid_new (MkPuzzleModel *model);
