/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The target field and the Rules button, on the felt. */
#pragma once

#include "gui/model/puzzle-model.h"
#include "gui/widgets/number-field.h"

GtkWidget *mk_goal_bar_new (MkPuzzleModel *model);

/* The field alone. */
MkNumberField *mk_target_field_new (MkPuzzleModel *model);
