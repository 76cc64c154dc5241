/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/worksheet.h"

#include "solver/solver.h"

static gboolean
has_unsolvable (const MkHandSource *source, const GArray *deals, const MkStop *stop)
{
  for (guint i = 0; i < deals->len; i++)
    if (g_array_index (deals, MkDeal, i).n_solutions == 0)
      return TRUE;
  for (int i = (int) deals->len; source->listed != NULL && i < source->count; i++)
    if (mk_stop_requested (stop) || mk_solvability_of (&source->listed[i], stop) != MK_SOLVABLE)
      return TRUE;
  return FALSE;
}

/* Takes over @deals, which may be NULL. */
static MkWorksheet *
assemble (const MkSheetOptions *options, const MkHandSource *source, GArray *deals,
          const MkStop *stop)
{
  MkWorksheet *self;

  if (deals == NULL)
    return NULL;
  self = g_new (MkWorksheet, 1);
  *self = (MkWorksheet){ *options, mk_hand_source_copy (source), mk_sheet_plan (options, source),
                         deals, has_unsolvable (source, deals, stop) };
  return self;
}

MkWorksheet *
mk_worksheet_new (const MkSheetOptions *options, const MkHandSource *source, int *n_done,
                  const MkStop *stop, GError **error)
{
  g_return_val_if_fail (options != NULL && source != NULL, NULL);
  return assemble (options, source,
                   mk_hand_source_deal (source, source->count, n_done, stop, error), stop);
}

MkWorksheet *
mk_worksheet_new_first_page (const MkSheetOptions *options, const MkHandSource *source,
                             const MkStop *stop, GError **error)
{
  MkSheetPlan plan;

  g_return_val_if_fail (options != NULL && source != NULL, NULL);
  plan = mk_sheet_plan (options, source);
  return assemble (
      options, source,
      mk_hand_source_deal (source, mk_sheet_plan_get_page (&plan, 0).count, NULL, stop, error),
      stop);
}

void
mk_worksheet_free (MkWorksheet *self)
{
  g_return_if_fail (self != NULL);
  mk_hand_source_free (self->source);
  g_array_unref (self->deals);
  g_free (self);
}
