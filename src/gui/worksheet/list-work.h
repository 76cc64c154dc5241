/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The slow parts of keeping a teacher's list, each as the "run" of an MkJobKind. */
#pragma once

#include "core/puzzle.h"
#include "core/stop.h"

typedef struct
{
  char *text;
  MkPuzzle puzzle; /* for its target and rules */
} MkListText;

void mk_list_text_free (gpointer self);

/* From a path to the file's text, in valid UTF-8. Fails if it cannot be a list. */
gpointer mk_list_work_load (gpointer path, const MkStop *stop, GError **error);

/* From an MkListText to a GArray of MkListRow. */
gpointer mk_list_work_read (gpointer list, const MkStop *stop, GError **error);

/* From such @rows to a GArray of ints: the line numbers of the hands that have no solution. */
gpointer mk_list_work_check (gpointer rows, const MkStop *stop, GError **error);
