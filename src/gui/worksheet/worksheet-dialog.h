/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses a worksheet, and prints or saves it. */
#pragma once

#include "core/puzzle.h"

#include <gtk/gtk.h>

#define MK_TYPE_WORKSHEET_DIALOG (mk_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MkWorksheetDialog, mk_worksheet_dialog, MK, WORKSHEET_DIALOG, GtkWindow)

MkWorksheetDialog *mk_worksheet_dialog_new (GtkWindow *parent, const MkPuzzle *puzzle);

/* What Save as PDF does once a file is chosen. */
void mk_worksheet_dialog_save (MkWorksheetDialog *self, const char *path);
