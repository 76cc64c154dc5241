/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes a worksheet to GTK's printing. */
#pragma once

#include "print/worksheet.h"

#include <gtk/gtk.h>

/* The locale's. Needs no display. */
MkPaper mk_printing_get_local_paper (void);

/* Takes over @sheet. @choices are those of an earlier print. */
GtkPrintOperation *mk_printing_new_operation (MkWorksheet *sheet, GtkPrintSettings *choices);

/* These two are for such an operation once it is done. */

/* The choices that are worth keeping for the next print, or NULL if none were made. */
GtkPrintSettings *mk_printing_copy_choices (GtkPrintOperation *operation);

/* What became of it, or NULL if there is nothing to tell. */
char *mk_printing_word_outcome (GtkPrintOperation *operation, GtkPrintOperationResult result,
                                gboolean *is_error);
