/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "system/job.h"

/* Anything quicker would only make a spinner flicker. */
#define SLOW_MS 150

/* All that the worker sees: the job and its owner may be gone before it ends. */
typedef struct
{
  const MkJobKind *kind;
  gpointer input;
} Assignment;

static void
free_assignment (gpointer data)
{
  Assignment *assignment = data;

  assignment->kind->free_input (assignment->input);
  g_free (assignment);
}

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Assignment *assignment = data;
  const MkStop stop = { is_cancelled, cancellable };
  GError *error = NULL;
  gpointer result = assignment->kind->run (assignment->input, &stop, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, result != NULL ? assignment->kind->free_result : NULL);
}

static void
forget (MkJob *job)
{
  g_clear_object (&job->cancellable);
  g_clear_handle_id (&job->slow_source, g_source_remove);
}

static void
on_done (GObject *source, GAsyncResult *task, gpointer data)
{
  MkJob *job = data;
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (task))))
    return;
  forget (job);
  job->kind->done (job->owner, result, error);
}

static void
on_slow (gpointer data)
{
  MkJob *job = data;

  job->slow_source = 0;
  job->kind->slow (job->owner);
}

void
mk_job_start (MkJob *job, const MkJobKind *kind, gpointer owner, gpointer input)
{
  Assignment assignment = { kind, input };

  /* A steady stream of changes must not put the spinner off, and leave an old result up. */
  g_cancellable_cancel (job->cancellable);
  g_clear_object (&job->cancellable);
  if (kind->slow == NULL)
    g_clear_handle_id (&job->slow_source, g_source_remove);
  else if (job->slow_source == 0)
    job->slow_source = g_timeout_add_once (SLOW_MS, on_slow, job);

  job->kind = kind;
  job->owner = owner;
  job->cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, job->cancellable, on_done, job);
  g_task_set_task_data (task, g_memdup2 (&assignment, sizeof assignment), free_assignment);
  g_task_run_in_thread (task, work);
}

void
mk_job_cancel (MkJob *job)
{
  g_cancellable_cancel (job->cancellable);
  forget (job);
}
