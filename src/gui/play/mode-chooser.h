/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one menu of ways to play, and of Play's options. It uses the actions of an MkPlayModel, under
 * the prefix "options". */
#pragma once

#include "gui/model/play-model.h"

#include <gtk/gtk.h>

#define MK_TYPE_MODE_CHOOSER (mk_mode_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MkModeChooser, mk_mode_chooser, MK, MODE_CHOOSER, GtkBox)

void mk_mode_chooser_bind (MkModeChooser *self, MkPlayModel *model);
