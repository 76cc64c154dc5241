/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The current player's progress, for the child and the parent.
 *
 * Signals:
 *   closed ()                                          Back or Esc
 *   practise (int mode, const MkTechnique *technique)  an MkMode to play; the technique is never
 *                                                      NULL, and is none but for a drill
 */
#pragma once

#include "game/coach/roster.h"
#include "game/dealing/dealer.h"

#include <gtk/gtk.h>

#define MK_TYPE_PROGRESS_PAGE (mk_progress_page_get_type ())
G_DECLARE_FINAL_TYPE (MkProgressPage, mk_progress_page, MK, PROGRESS_PAGE, GtkBox)

/* It does no work while it is hidden. gtk_widget_grab_focus() goes to its Back button. */
GtkWidget *mk_progress_page_new (MkRoster *roster);

/* The cards, target and rules of Play, which decide the techniques shown and the hands printed. */
void mk_progress_page_set_game (MkProgressPage *self, const MkDealRequest *game);

void mk_progress_page_set_wide (MkProgressPage *self, gboolean is_wide);
