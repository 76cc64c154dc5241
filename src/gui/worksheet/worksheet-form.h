/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The choices for a worksheet. Emits "changed". */
#pragma once

#include "print/worksheet.h"

#include <gtk/gtk.h>

#define MK_TYPE_WORKSHEET_FORM (mk_worksheet_form_get_type ())
G_DECLARE_FINAL_TYPE (MkWorksheetForm, mk_worksheet_form, MK, WORKSHEET_FORM, GtkBox)

/* Starts from the target, rules and number of cards of @puzzle. */
void mk_worksheet_form_fill (MkWorksheetForm *self, const MkPuzzle *puzzle);

gboolean mk_worksheet_form_read (MkWorksheetForm *self, MkSheetOptions *options, GError **error);
