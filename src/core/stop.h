/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cancellation without GIO, whose loading would double the command line's start-up time. */
#pragma once

#include <glib.h>

/* Long work polls @requested, on its own thread, and gives up once that returns TRUE. Wherever a
 * function takes one, NULL means "never stop". */
typedef struct
{
  gboolean (*requested) (gpointer data);
  gpointer data;
} MkStop;

static inline gboolean
mk_stop_requested (const MkStop *stop)
{
  return stop != NULL && stop->requested (stop->data);
}
