/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/pen.h"

/* Any thinner or paler, and a school's copier loses it. */
#define LINE_WIDTH 0.6
#define BLANK_GREY 0.3

void
mk_pen_fill (cairo_t *cr, MkBox box, double grey)
{
  cairo_save (cr);
  cairo_set_source_rgb (cr, grey, grey, grey);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
mk_pen_frame (cairo_t *cr, MkBox box, double radius, double grey)
{
  cairo_save (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner == 0 || corner == 3 ? box.x + box.width - radius : box.x + radius,
               corner < 2 ? box.y + box.height - radius : box.y + radius, radius, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  cairo_close_path (cr);
  cairo_set_source_rgb (cr, grey, grey, grey);
  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
mk_pen_blank (cairo_t *cr, double left, double right, double y)
{
  mk_pen_fill (cr, (MkBox){ left, y, right - left, LINE_WIDTH }, BLANK_GREY);
}

double
mk_pen_write (cairo_t *cr, const char *text, double size, PangoAlignment alignment, MkBox box)
{
  return mk_lettering_draw (cr, text, (MkLettering){ size, PANGO_WEIGHT_NORMAL, alignment }, box);
}

void
mk_pen_number (cairo_t *cr, int place, MkBox box)
{
  g_autofree char *number = g_strdup_printf ("%d.", place + 1);

  mk_lettering_draw (cr, number, (MkLettering){ 10, PANGO_WEIGHT_BOLD, PANGO_ALIGN_RIGHT }, box);
}
