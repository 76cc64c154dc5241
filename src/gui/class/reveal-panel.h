/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is written on the board under the cards: pupils' sums, right and wrong, and as much of the
 * answer as has been revealed. */
#pragma once

#include "game/class/classroom.h"
#include "gui/widgets/card-table.h"

#define MK_TYPE_REVEAL_PANEL (mk_reveal_panel_get_type ())
G_DECLARE_FINAL_TYPE (MkRevealPanel, mk_reveal_panel, MK, REVEAL_PANEL, GtkBox)

/* Also lays out @table, for moves if it @takes_sums. What is not revealed is in no widget, so no
 * screen reader finds it. */
void mk_reveal_panel_show (MkRevealPanel *self, const MkClassState *state, MkCardTable *table,
                           gboolean takes_sums);

/* The newest part of the answer as plain text, or NULL. */
char *mk_reveal_panel_read_news (const MkClassState *state);
