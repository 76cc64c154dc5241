/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a worker is given to make a worksheet from. It is shared, so that its progress can be read.
 */
#pragma once

#include "print/worksheet.h"

typedef struct
{
  MkSheetOptions options;
  MkSet *set;
  char *path; /* of the PDF to save, or NULL */
  int n_done;
} MkSheetTask;

/* Copies all three. */
MkSheetTask *mk_sheet_task_new (const MkSheetOptions *options, const MkSet *set, const char *path);

MkSheetTask *mk_sheet_task_ref (MkSheetTask *self);
void mk_sheet_task_unref (gpointer self);

/* For an MkJobKind. Returns the MkWorksheet, having saved it if there is a path. */
gpointer mk_sheet_task_run (gpointer self, const MkStop *stop, GError **error);

/* From 0 to 1, on any thread. */
double mk_sheet_task_get_progress (MkSheetTask *self);
