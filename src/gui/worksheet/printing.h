/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes a worksheet to GTK's printing. */
#pragma once

#include "print/worksheet.h"

#include <gtk/gtk.h>

/* The locale's. Needs no display. */
MkPaper mk_printing_get_local_paper (void);

/* Takes over @sheet. */
GtkPrintOperation *mk_printing_new_operation (MkWorksheet *sheet);
