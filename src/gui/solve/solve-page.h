/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first page: a hand to edit, and its solutions. */
#pragma once

#include "gui/model/puzzle-model.h"

#include <gtk/gtk.h>

#define MK_TYPE_SOLVE_PAGE (mk_solve_page_get_type ())
G_DECLARE_FINAL_TYPE (MkSolvePage, mk_solve_page, MK, SOLVE_PAGE, GtkBox)

/* Call it once. */
void mk_solve_page_bind (MkSolvePage *self, MkPuzzleModel *model);

/* Puts the solutions beside the cards, or under them. */
void mk_solve_page_set_wide (MkSolvePage *self, gboolean wide);
