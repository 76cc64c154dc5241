/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Polls for a stop after a fixed amount of work, so that polls measure work on any machine. */
#pragma once

#include "core/stop.h"

/* About 50 µs, in look-ups. */
#define MK_POLL_INTERVAL 4096

typedef struct
{
  const MkStop *stop;
  gint64 work_until_poll;
  guint n_polls;
  gboolean stopped;
} MkMeter;

static inline MkMeter
mk_meter_new (const MkStop *stop)
{
  return (MkMeter){ stop, MK_POLL_INTERVAL };
}

/* Counts @work, and returns whether to stop. */
static inline gboolean
mk_meter_spend (MkMeter *self, gint64 work)
{
  self->work_until_poll -= work;
  if (G_UNLIKELY (self->work_until_poll < 0) && !self->stopped)
    {
      self->work_until_poll = MK_POLL_INTERVAL;
      self->n_polls++;
      self->stopped = mk_stop_requested (self->stop);
    }
  return self->stopped;
}
