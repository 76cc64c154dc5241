/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays places for cards out in one row or two, centred and as large as they can be. Each child is a
 * card with something under it, which takes the child's minimum height. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_CARD_LAYOUT (mk_card_layout_get_type ())
G_DECLARE_FINAL_TYPE (MkCardLayout, mk_card_layout, MK, CARD_LAYOUT, GtkLayoutManager)
