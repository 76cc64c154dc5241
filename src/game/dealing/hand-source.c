/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/dealing/hand-source.h"

#include <glib/gi18n.h>

MkHandSource *
mk_hand_source_new_dealt (const MkDealRequest *request, int count)
{
  g_return_val_if_fail (request != NULL && count > 0, NULL);
  return mk_hand_source_copy (&(MkHandSource){ .count = count, .request = *request });
}

MkHandSource *
mk_hand_source_new_listed (const GArray *puzzles)
{
  g_return_val_if_fail (puzzles != NULL && puzzles->len > 0, NULL);
  return mk_hand_source_copy (&(MkHandSource){ .count = (int) puzzles->len,
                                               .listed = &g_array_index (puzzles, MkPuzzle, 0) });
}

MkHandSource *
mk_hand_source_copy (const MkHandSource *self)
{
  MkHandSource *copy;

  g_return_val_if_fail (self != NULL, NULL);
  copy = g_memdup2 (self, sizeof *self);
  copy->listed = g_memdup2 (self->listed, (gsize) self->count * sizeof (MkPuzzle));
  return copy;
}

void
mk_hand_source_free (MkHandSource *self)
{
  g_return_if_fail (self != NULL);
  g_free (self->listed);
  g_free (self);
}

GArray *
mk_hand_source_deal (const MkHandSource *self, int count, int *n_done, const MkStop *stop,
                     GError **error)
{
  g_autoptr (GArray) deals = NULL;

  g_return_val_if_fail (self != NULL && count > 0 && count <= self->count, NULL);
  if (self->listed == NULL)
    return mk_deal_many (&self->request, count, n_done, stop, error);

  deals = g_array_sized_new (FALSE, FALSE, sizeof (MkDeal), (guint) count);
  for (int i = 0; i < count; i++)
    {
      MkDeal deal;

      if (mk_stop_requested (stop) || !mk_deal_for_puzzle (&self->listed[i], &deal, stop))
        {
          g_set_error_literal (error, MK_DEAL_ERROR, MK_DEAL_ERROR_STOPPED, _ ("Cancelled."));
          return NULL;
        }
      g_array_append_val (deals, deal);
      if (n_done != NULL)
        g_atomic_int_set (n_done, i + 1);
    }
  return g_steal_pointer (&deals);
}
