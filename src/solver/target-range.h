/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A range of targets, and which of them have been answered. */
#pragma once

#include "core/fraction.h"

typedef void (*MkTargetFunc) (int target, gboolean can_make, gpointer data);

typedef struct
{
  int from;
  int to;
  int n_open;
  guint8 *answered;
  MkTargetFunc found;
  gpointer data;
} MkTargetRange;

static inline MkTargetRange
mk_target_range_new (int from, int to, MkTargetFunc found, gpointer data)
{
  const int count = to - from + 1;

  return (MkTargetRange){ from, to, count, g_new0 (guint8, (gsize) count), found, data };
}

static inline void
mk_target_range_clear (MkTargetRange *self)
{
  g_free (self->answered);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MkTargetRange, mk_target_range_clear)

static inline gboolean
mk_target_range_is_open (const MkTargetRange *self, MkWide target)
{
  return target >= self->from && target <= self->to && !self->answered[target - self->from];
}

/* Passes on the first answer for a target in the range, and ignores any other. */
static inline void
mk_target_range_answer (MkTargetRange *self, int target, gboolean can_make)
{
  if (!mk_target_range_is_open (self, target))
    return;
  self->answered[target - self->from] = TRUE;
  self->n_open--;
  self->found (target, can_make, self->data);
}

/* For a search that has run to its end: what it did not make cannot be made. */
static inline void
mk_target_range_close (MkTargetRange *self)
{
  for (int target = self->from; target <= self->to; target++)
    mk_target_range_answer (self, target, FALSE);
}
