/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A worksheet that is ready to be drawn: what was asked for, its hands, solved, and its pages. */
#pragma once

#include "game/dealing/deal.h"
#include "print/sheet-plan.h"

typedef struct
{
  gboolean is_key;
  int version; /* 0 for A */
  MkGrid grid;
  int first; /* the place on the paper of its first puzzle, from 0 */
  int count;
  int number; /* in its own paper or key, from 1 */
  int n_in_part;
} MkSheetPage;

typedef struct
{
  MkSheetOptions options;
  MkSet *set; /* as it is printed */
  MkSheetPlan plan;
  GArray *deals; /* of MkDeal, in the order of the first version */
  GArray *keys;  /* of MkAnswerKey, likewise, for a key of every solution */
  GArray *pages; /* of MkSheetPage: every paper before the first key */
  gboolean has_unsolvable;
} MkWorksheet;

/* For a worker. @n_done is as for mk_set_deal(). */
MkWorksheet *mk_worksheet_new (const MkSheetOptions *options, const MkSet *set, int *n_done,
                               const MkStop *stop, GError **error);

/* The same, unless the hands are slow to solve: it may then have its first page alone. */
MkWorksheet *mk_worksheet_new_preview (const MkSheetOptions *options, const MkSet *set,
                                       const MkStop *stop, GError **error);

void mk_worksheet_free (MkWorksheet *self);

static inline gboolean
mk_worksheet_is_whole (const MkWorksheet *self)
{
  return (int) self->deals->len == self->plan.count;
}

/* How many rows of its page's grid the hand at @index takes. */
int mk_worksheet_get_span (const MkWorksheet *self, gboolean is_key, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkWorksheet, mk_worksheet_free)
