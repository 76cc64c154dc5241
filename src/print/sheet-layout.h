/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one drawing of a worksheet's page, for the preview, the printer and the PDF. */
#pragma once

#include "print/worksheet.h"

#include <cairo.h>

/* Draws a page, counted from 0, as large as fits in @room. */
void mk_sheet_draw_page (const MkWorksheet *sheet, int index, cairo_t *cr, MkPageSize room);
