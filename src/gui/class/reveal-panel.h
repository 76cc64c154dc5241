/* SPDX-License-Identifier: GPL-3.0-or-later */

/* As much of a hand's answer as has been revealed: its steps, its sum, and then the others. */
#pragma once

#include "game/class/classroom.h"
#include "gui/widgets/card-table.h"

#define MK_TYPE_REVEAL_PANEL (mk_reveal_panel_get_type ())
G_DECLARE_FINAL_TYPE (MkRevealPanel, mk_reveal_panel, MK, REVEAL_PANEL, GtkBox)

/* Also lays out @table. What is not revealed is in no widget, so no screen reader finds it. */
void mk_reveal_panel_show (MkRevealPanel *self, const MkClassState *state, MkCardTable *table);

/* The newest part of that as plain text, or NULL. */
char *mk_reveal_panel_read_news (const MkClassState *state);
