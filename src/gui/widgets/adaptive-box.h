/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one way to follow the window's width: a box whose children stand side by side while the
 * window is wide, and one above the other while it is not. The window has an "orientation" for it.
 */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_ADAPTIVE_BOX (mk_adaptive_box_get_type ())
G_DECLARE_FINAL_TYPE (MkAdaptiveBox, mk_adaptive_box, MK, ADAPTIVE_BOX, GtkBox)

/* With the class "halves" among its CSS @classes, children that stand side by side are equally
 * wide. */
GtkWidget *mk_adaptive_box_new (const char *classes);
