/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A class that is running: its hand or its results, the actions of both under the prefix "run", and
 * its keys and sounds. */
#pragma once

#include "gui/model/store.h"

#include <gtk/gtk.h>

#define MK_TYPE_RUN_VIEW (mk_run_view_get_type ())
G_DECLARE_FINAL_TYPE (MkRunView, mk_run_view, MK, RUN_VIEW, GtkBox)

GtkWidget *mk_run_view_new (MkStore *store);
