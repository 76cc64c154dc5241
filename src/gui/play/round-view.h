/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows the rounds of a series: the cards, the controls, and how each ended. While it can be seen,
 * the session's time runs. */
#pragma once

#include "gui/model/store.h"

#include <gtk/gtk.h>

#define MK_TYPE_ROUND_VIEW (mk_round_view_get_type ())
G_DECLARE_FINAL_TYPE (MkRoundView, mk_round_view, MK, ROUND_VIEW, GtkBox)

GtkWidget *mk_round_view_new (MkStore *store);
