/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The controls for the number of cards and the rules. */
#pragma once

#include "gui/model/puzzle-model.h"

#include <gtk/gtk.h>

GtkWidget *mk_rules_panel_new (MkPuzzleModel *model);

/* A button that opens them, and is marked while a rule is off its default. */
GtkWidget *mk_rules_button_new (MkPuzzleModel *model);
