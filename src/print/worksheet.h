/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A worksheet that is ready to be drawn: what was asked for, and its hands, solved. */
#pragma once

#include "print/sheet-plan.h"

typedef struct
{
  MkSheetOptions options;
  MkHandSource *source;
  MkSheetPlan plan;
  GArray *deals; /* of MkDeal, in the order of the first version */
  gboolean has_unsolvable;
} MkWorksheet;

/* For a worker. @n_done is as for mk_hand_source_deal(). */
MkWorksheet *mk_worksheet_new (const MkSheetOptions *options, const MkHandSource *source,
                               int *n_done, const MkStop *stop, GError **error);

/* Quicker, but only the first page can be drawn. */
MkWorksheet *mk_worksheet_new_first_page (const MkSheetOptions *options, const MkHandSource *source,
                                          const MkStop *stop, GError **error);

void mk_worksheet_free (MkWorksheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkWorksheet, mk_worksheet_free)
