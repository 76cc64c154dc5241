/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The few marks that worksheets are made of. A @grey goes from 0 for black to 1 for white. */
#pragma once

#include "print/lettering.h"

void mk_pen_fill (cairo_t *cr, MkBox box, double grey);

/* With round corners: a square with a @radius of half its side is a circle. */
void mk_pen_frame (cairo_t *cr, MkBox box, double radius, double grey);

/* A line to write on. */
void mk_pen_blank (cairo_t *cr, double left, double right, double y);

/* One line of plain text. Returns the width that it took. */
double mk_pen_write (cairo_t *cr, const char *text, double size, PangoAlignment alignment,
                     MkBox box);

/* "7.", for the puzzle at @place 6, at the right of @box. */
void mk_pen_number (cairo_t *cr, int place, MkBox box);
