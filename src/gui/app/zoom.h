/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the pages fit a window of some size. */
#pragma once

#include <glib.h>

typedef struct
{
  gboolean is_wide; /* there is room to put things side by side */
  int percent;      /* the style sheet has a class for each */
} MkZoom;

MkZoom mk_zoom_for_size (int width, int height);
