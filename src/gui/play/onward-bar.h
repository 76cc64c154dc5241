/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The buttons that lead on when no round is being played. */
#pragma once

#include "game/play/session.h"

#include <gtk/gtk.h>

#define MK_TYPE_ONWARD_BAR (mk_onward_bar_get_type ())
G_DECLARE_FINAL_TYPE (MkOnwardBar, mk_onward_bar, MK, ONWARD_BAR, GtkBox)

void mk_onward_bar_show (MkOnwardBar *self, const MkSessionState *state);
