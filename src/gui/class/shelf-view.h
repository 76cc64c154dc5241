/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The home of Class: Start, New Set, and the sets. It uses the actions of the Class page. */
#pragma once

#include "gui/model/store.h"

#include <gtk/gtk.h>

#define MK_TYPE_SHELF_VIEW (mk_shelf_view_get_type ())
G_DECLARE_FINAL_TYPE (MkShelfView, mk_shelf_view, MK, SHELF_VIEW, GtkBox)

GtkWidget *mk_shelf_view_new (MkStore *store);
