/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stacks children from the top, and scales down any that is too wide. Labels that wrap instead cost
 * ten times as much to scroll, as a list measures some 200 rows again and again. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_SHRINK_LAYOUT (mk_shrink_layout_get_type ())
G_DECLARE_FINAL_TYPE (MkShrinkLayout, mk_shrink_layout, MK, SHRINK_LAYOUT, GtkLayoutManager)
