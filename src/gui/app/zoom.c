/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/app/zoom.h"

/* The room that the pages need at normal size, side by side and stacked. */
#define WIDE_WIDTH 780
#define WIDE_HEIGHT 540
#define TALL_WIDTH 400
#define TALL_HEIGHT 700

MkZoom
mk_zoom_for_size (int width, int height)
{
  static const int percents[] = { 100, 115, 130, 150, 175, 200, 250, 300, 380 };
  MkZoom zoom = { width >= WIDE_WIDTH && width > height, percents[0] };
  const int most = zoom.is_wide ? MIN (100 * width / WIDE_WIDTH, 100 * height / WIDE_HEIGHT)
                                : MIN (100 * width / TALL_WIDTH, 100 * height / TALL_HEIGHT);

  for (gsize i = 0; i < G_N_ELEMENTS (percents) && percents[i] <= most; i++)
    zoom.percent = percents[i];
  return zoom;
}
