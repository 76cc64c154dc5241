/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The top of a round: Back, what to make, how far the series has got, and the clock. */
#pragma once

#include "gui/model/store.h"

#include <gtk/gtk.h>

#define MK_TYPE_ROUND_BAR (mk_round_bar_get_type ())
G_DECLARE_FINAL_TYPE (MkRoundBar, mk_round_bar, MK, ROUND_BAR, GtkBox)

GtkWidget *mk_round_bar_new (MkStore *store);
