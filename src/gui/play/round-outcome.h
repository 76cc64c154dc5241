/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a finished round came to, with the buttons for "play.next" and "play.show-solutions". */
#pragma once

#include "game/round.h"

#include <gtk/gtk.h>

#define MK_TYPE_ROUND_OUTCOME (mk_round_outcome_get_type ())
G_DECLARE_FINAL_TYPE (MkRoundOutcome, mk_round_outcome, MK, ROUND_OUTCOME, GtkBox)

void mk_round_outcome_show (MkRoundOutcome *self, const MkRound *round, guint32 time_ms,
                            gboolean is_best_time);
