/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The controls for the number of cards and the rules. They act through the "puzzle" action group of
 * an ancestor: see mk_puzzle_model_add_actions(). */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_RULES_PANEL (mk_rules_panel_get_type ())
G_DECLARE_FINAL_TYPE (MkRulesPanel, mk_rules_panel, MK, RULES_PANEL, GtkBox)
