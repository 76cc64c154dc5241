/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/sheet-task.h"

#include "print/pdf.h"

MkSheetTask *
mk_sheet_task_new (const MkSheetOptions *options, const MkSet *set, const char *path)
{
  MkSheetTask *self = g_atomic_rc_box_new (MkSheetTask);
  *self = (MkSheetTask){ *options, mk_set_copy (set), g_strdup (path), 0 };
  return self;
}

MkSheetTask *
mk_sheet_task_ref (MkSheetTask *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MkSheetTask *self = data;

  mk_set_free (self->set);
  g_free (self->path);
}

void
mk_sheet_task_unref (gpointer self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gpointer
mk_sheet_task_run (gpointer self, const MkStop *stop, GError **error)
{
  MkSheetTask *task = self;
  g_autoptr (MkWorksheet) sheet =
      mk_worksheet_new (&task->options, task->set, &task->n_done, stop, error);

  if (sheet == NULL || (task->path != NULL && !mk_pdf_save (sheet, task->path, stop, error)))
    return NULL;
  return g_steal_pointer (&sheet);
}

double
mk_sheet_task_get_progress (MkSheetTask *self)
{
  return (double) g_atomic_int_get (&self->n_done) / self->set->count;
}
