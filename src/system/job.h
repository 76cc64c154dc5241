/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Work on a GLib worker thread, of which only the newest counts. */
#pragma once

#include "core/stop.h"

#include <gio/gio.h>

typedef struct
{
  /* On the worker. Returns the result, or NULL with @error set, or anything once it is stopped. */
  gpointer (*run) (gpointer input, const MkStop *stop, GError **error);
  GDestroyNotify free_input;
  GDestroyNotify free_result;

  /* On the main thread, and never after a cancellation. @done takes over the result. @slow, which
   * may be NULL, comes first if the wait is long enough to be worth showing. */
  void (*done) (gpointer owner, gpointer result, const GError *error);
  void (*slow) (gpointer owner);
} MkJobKind;

/* Lives, zeroed at first, inside its owner, which cancels it on dispose. */
typedef struct
{
  const MkJobKind *kind;
  gpointer owner;
  GCancellable *cancellable;
  guint slow_source;
} MkJob;

/* Cancels what @job was doing, and takes over @input. */
void mk_job_start (MkJob *job, const MkJobKind *kind, gpointer owner, gpointer input);

void mk_job_cancel (MkJob *job);
