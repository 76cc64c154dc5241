/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main window: its two pages, fitted to its size, and kept between launches. */
#pragma once

#include "gui/model/puzzle-model.h"

#include <gtk/gtk.h>

#define MK_TYPE_WINDOW (mk_window_get_type ())
G_DECLARE_FINAL_TYPE (MkWindow, mk_window, MK, WINDOW, GtkApplicationWindow)

/* Opens on @puzzle in Solve or, for NULL, where it was left. */
MkWindow *mk_window_new (GtkApplication *application, GSettings *settings, const MkPuzzle *puzzle);

const MkPuzzle *mk_window_get_puzzle (MkWindow *self);

/* Shows @puzzle in Solve. */
void mk_window_solve (MkWindow *self, const MkPuzzle *puzzle);
