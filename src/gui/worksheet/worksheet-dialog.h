/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses a worksheet, and prints or saves it. */
#pragma once

#include "core/puzzle.h"

#include <gtk/gtk.h>

#define MK_TYPE_WORKSHEET_DIALOG (mk_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MkWorksheetDialog, mk_worksheet_dialog, MK, WORKSHEET_DIALOG, GtkWindow)

/* Opens on the target, the rules and the number of cards of @puzzle. */
MkWorksheetDialog *mk_worksheet_dialog_new (GtkWindow *parent, const MkPuzzle *puzzle);

/* For hands that are chosen already: @puzzles is an array of at least one MkPuzzle, and is copied.
 * @title is the sheet's, or NULL for the usual one. */
MkWorksheetDialog *mk_worksheet_dialog_new_for_puzzles (GtkWindow *parent, GArray *puzzles,
                                                        const char *title);

/* What Save as PDF does once a file is chosen. It does nothing while a choice is bad. */
void mk_worksheet_dialog_save (MkWorksheetDialog *self, const char *path);
