/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "system/clock.h"

static gint64
read_system_ms (gpointer data)
{
  return g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
}

static gint64
read_system_date (gpointer data)
{
  return g_get_real_time () / G_TIME_SPAN_SECOND;
}

const MkClock mk_system_clock = { read_system_ms, read_system_date, NULL };

MkStopwatch
mk_stopwatch_new (const MkClock *clock)
{
  return (MkStopwatch){ .clock = clock };
}

static gint64
since_start (const MkStopwatch *self, gint64 now)
{
  return self->is_running ? now - self->started_at : 0;
}

void
mk_stopwatch_set_running (MkStopwatch *self, gboolean running)
{
  const gint64 now = self->clock->read_ms (self->clock->data);

  self->banked_ms += since_start (self, now);
  self->started_at = now;
  self->is_running = running;
}

void
mk_stopwatch_add (MkStopwatch *self, gint64 ms)
{
  self->banked_ms += ms;
}

gint64
mk_stopwatch_get_ms (const MkStopwatch *self)
{
  return self->banked_ms + since_start (self, self->clock->read_ms (self->clock->data));
}
