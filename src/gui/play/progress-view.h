/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The current player's progress as it is now, and what a grown-up can do with it. */
#pragma once

#include "gui/model/store.h"

#include <gtk/gtk.h>

#define MK_TYPE_PROGRESS_VIEW (mk_progress_view_get_type ())
G_DECLARE_FINAL_TYPE (MkProgressView, mk_progress_view, MK, PROGRESS_VIEW, GtkBox)

GtkWidget *mk_progress_view_new (MkStore *store);
