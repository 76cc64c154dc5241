/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A coloured disc with a player's initial. A screen reader passes over it. */
#pragma once

#include "game/coach/players.h"

#include <gtk/gtk.h>

GtkWidget *mk_avatar_new (void);
void mk_avatar_show (GtkWidget *avatar, const MkPlayer *player);
