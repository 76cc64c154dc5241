/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What leaves the Progress page: a practice sheet, and the history as a file. */
#pragma once

#include "game/coach/roster.h"
#include "game/dealing/dealer.h"

#include <gtk/gtk.h>

/* Two buttons. Emits "news" (const char *text, gboolean is_trouble) to say how things went. */
#define MK_TYPE_TAKE_HOME (mk_take_home_get_type ())
G_DECLARE_FINAL_TYPE (MkTakeHome, mk_take_home, MK, TAKE_HOME, GtkBox)

/* It may be shown once @roster has the progress. Both arguments must outlive it. */
void mk_take_home_bind (MkTakeHome *self, MkRoster *roster, const MkDealRequest *game);

/* What Export does once a file is chosen. */
void mk_take_home_export (MkTakeHome *self, const char *path);
