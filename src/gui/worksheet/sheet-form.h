/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The choices for how a worksheet looks. Emits "changed". */
#pragma once

#include "print/sheet-options.h"

#include <gtk/gtk.h>

#define MK_TYPE_SHEET_FORM (mk_sheet_form_get_type ())
G_DECLARE_FINAL_TYPE (MkSheetForm, mk_sheet_form, MK, SHEET_FORM, GtkGrid)

/* Call it once, first. From then on all but the title are remembered in @settings. */
void mk_sheet_form_fill (MkSheetForm *self, GSettings *settings, const char *title);

/* What the title's field shows while it is empty. */
void mk_sheet_form_set_usual_title (MkSheetForm *self, const char *title);

gboolean mk_sheet_form_read (MkSheetForm *self, MkSheetOptions *options, GError **error);
