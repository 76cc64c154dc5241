/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets text on a Cairo context, the same at any scale and on any thread. */
#pragma once

#include <pango/pangocairo.h>

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} MkBox;

typedef struct
{
  double size;
  PangoWeight weight;
  PangoAlignment alignment;
  gboolean wraps;
} MkLettering;

/* Draws plain @text halfway down @box, smaller than @type says if that is what makes it fit.
 * Returns the width that it took. */
double mk_lettering_draw (cairo_t *cr, const char *text, MkLettering type, MkBox box);

/* The same for a sum with raised powers, which is Pango markup. It always runs left to right. */
double mk_lettering_draw_markup (cairo_t *cr, const char *markup, MkLettering type, MkBox box);
