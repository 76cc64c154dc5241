/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The first page of a worksheet. Emits "failed" with a message if its hands cannot be dealt. */
#pragma once

#include "print/worksheet.h"

#include <gtk/gtk.h>

#define MK_TYPE_SHEET_PREVIEW (mk_sheet_preview_get_type ())
G_DECLARE_FINAL_TYPE (MkSheetPreview, mk_sheet_preview, MK, SHEET_PREVIEW, GtkBox)

/* Deals and sets that page off the main thread. */
void mk_sheet_preview_show (MkSheetPreview *self, const MkSheetOptions *options, const MkSet *set);

/* Shows a blank page. */
void mk_sheet_preview_clear (MkSheetPreview *self);
