/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The end of a class, as it is now: the ranking, and the hands that nobody got. It is part of an
 * MkRunView. */
#pragma once

#include "gui/model/store.h"

#include <gtk/gtk.h>

#define MK_TYPE_RESULTS_VIEW (mk_results_view_get_type ())
G_DECLARE_FINAL_TYPE (MkResultsView, mk_results_view, MK, RESULTS_VIEW, GtkBox)

GtkWidget *mk_results_view_new (MkStore *store);
