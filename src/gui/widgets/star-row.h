/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A row of stars. A new one arrives with a flourish. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_STAR_ROW (mk_star_row_get_type ())
G_DECLARE_FINAL_TYPE (MkStarRow, mk_star_row, MK, STAR_ROW, GtkBox)

/* Shows @n_stars, and outlines for any more of @n_places. Past a few, the rest is a number. */
void mk_star_row_show (MkStarRow *self, int n_stars, int n_places);
