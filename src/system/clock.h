/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Time as the game sees it. It is given its clock, so that tests can turn the hands. */
#pragma once

#include <glib.h>

#define MK_MS_IN_A_SECOND G_GINT64_CONSTANT (1000)

typedef struct
{
  gint64 (*read_ms) (gpointer data);   /* from any start, and never going back */
  gint64 (*read_date) (gpointer data); /* seconds since 1970, which may jump either way */
  gpointer data;
} MkClock;

extern const MkClock mk_system_clock;

typedef struct
{
  const MkClock *clock;
  gboolean is_running;
  gint64 started_at;
  gint64 banked_ms; /* what it has counted before @started_at */
} MkStopwatch;

/* At zero, and not running. @clock must outlive it. */
MkStopwatch mk_stopwatch_new (const MkClock *clock);

void mk_stopwatch_set_running (MkStopwatch *self, gboolean running);
void mk_stopwatch_add (MkStopwatch *self, gint64 ms);
gint64 mk_stopwatch_get_ms (const MkStopwatch *self);
