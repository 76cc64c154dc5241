/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The end of a contest: the ranking, and the hands that nobody got. */
#pragma once

#include "game/class/contest.h"

#include <gtk/gtk.h>

#define MK_TYPE_RESULTS_VIEW (mk_results_view_get_type ())
G_DECLARE_FINAL_TYPE (MkResultsView, mk_results_view, MK, RESULTS_VIEW, GtkBox)

void mk_results_view_show (MkResultsView *self, const MkContest *contest);
void mk_results_view_set_wide (MkResultsView *self, gboolean wide);
