/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A range of targets, and which of them have been answered. */
#pragma once

#include "solver/targets.h"

typedef struct
{
  int from;
  int to;
  int n_open;
  guint8 *answered;
  MkTargetFunc found;
  gpointer data;
} MkChart;

static inline MkChart
mk_chart_new (int from, int to, MkTargetFunc found, gpointer data)
{
  const int count = to - from + 1;

  return (MkChart){ from, to, count, g_new0 (guint8, (gsize) count), found, data };
}

static inline void
mk_chart_clear (MkChart *self)
{
  g_free (self->answered);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MkChart, mk_chart_clear)

static inline gboolean
mk_chart_is_open (const MkChart *self, MkWide target)
{
  return target >= self->from && target <= self->to && !self->answered[target - self->from];
}

/* Passes on the first answer for a target in the range, and ignores any other. */
static inline void
mk_chart_answer (MkChart *self, int target, gboolean can_make)
{
  if (!mk_chart_is_open (self, target))
    return;
  self->answered[target - self->from] = TRUE;
  self->n_open--;
  self->found (target, can_make, self->data);
}

/* For a search that has run to its end: what it did not make cannot be made. */
static inline void
mk_chart_close (MkChart *self)
{
  for (int target = self->from; target <= self->to; target++)
    mk_chart_answer (self, target, FALSE);
}
