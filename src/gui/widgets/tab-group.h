/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A box that is one stop for Tab, with the arrow keys moving inside it. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_TAB_GROUP (mk_tab_group_get_type ())
G_DECLARE_FINAL_TYPE (MkTabGroup, mk_tab_group, MK, TAB_GROUP, GtkBox)

static inline gboolean
mk_direction_is_tab (GtkDirectionType direction)
{
  return direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
}
