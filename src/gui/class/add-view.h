/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds hands to a set, or makes a new one: dealt, from text, or card by card. */
#pragma once

#include "gui/model/store.h"

#include <gtk/gtk.h>

#define MK_TYPE_ADD_VIEW (mk_add_view_get_type ())
G_DECLARE_FINAL_TYPE (MkAddView, mk_add_view, MK, ADD_VIEW, GtkBox)

/* @set is its number, or 0. If it @mends, the set's unread text goes into @draft. */
GtkWidget *mk_add_view_new (MkStore *store, int set, GtkTextBuffer *draft, gboolean mends);
