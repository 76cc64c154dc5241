/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one layout of a worksheet, for the preview, the printer and the PDF. Lengths are in points.
 */
#pragma once

#include "print/worksheet.h"

#include <cairo.h>

typedef struct
{
  double width;
  double height;
} MkPageSize;

MkPageSize mk_paper_get_size (MkPaper paper);

/* These depend on the options alone, so the first page can be shown before the rest is dealt. */
int mk_sheet_count_pages (const MkSheetOptions *options);
int mk_sheet_count_on_first_page (const MkSheetOptions *options);

/* Draws a page, counted from 0, as large as fits in @room. */
void mk_sheet_draw_page (const MkWorksheet *sheet, int page, cairo_t *cr, MkPageSize room);
