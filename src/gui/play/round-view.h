/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows a session: the cards, the controls of a round, and how it ended. */
#pragma once

#include "game/play/session.h"

#include <gtk/gtk.h>

#define MK_TYPE_ROUND_VIEW (mk_round_view_get_type ())
G_DECLARE_FINAL_TYPE (MkRoundView, mk_round_view, MK, ROUND_VIEW, GtkBox)

void mk_round_view_bind (MkRoundView *self, MkSession *session);
void mk_round_view_set_wide (MkRoundView *self, gboolean wide);
