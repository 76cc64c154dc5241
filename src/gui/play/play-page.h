/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows an MkPlaySession, and turns the player's actions into its calls. Emits "hand-chosen" once
 * it has put a played hand into the model, for the Solve page to show. */
#pragma once

#include "gui/model/puzzle-model.h"

#include <gtk/gtk.h>

#define MK_TYPE_PLAY_PAGE (mk_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MkPlayPage, mk_play_page, MK, PLAY_PAGE, GtkBox)

MkPlayPage *mk_play_page_new (MkPuzzleModel *model, GSettings *settings);

/* Puts the controls on one line, or on several. */
void mk_play_page_set_wide (MkPlayPage *self, gboolean wide);
