/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the hands of a worksheet or a lesson come from: the dealer, or somebody's list. */
#pragma once

#include "game/dealing/dealer.h"

#define MK_MAX_HANDS 500

/* Never changed once it is made, so any thread may read it. */
typedef struct
{
  int count;
  MkPuzzle *listed;      /* @count of them, or NULL if they are dealt */
  MkDealRequest request; /* if they are dealt */
} MkHandSource;

MkHandSource *mk_hand_source_new_dealt (const MkDealRequest *request, int count);

/* Copies @puzzles, an array of at least one MkPuzzle. They need have nothing in common. */
MkHandSource *mk_hand_source_new_listed (const GArray *puzzles);

MkHandSource *mk_hand_source_copy (const MkHandSource *self);
void mk_hand_source_free (MkHandSource *self);

/* For a worker: the first @count hands, solved, as an array of MkDeal. A listed one may have no
 * solution. Another thread may read @n_done atomically to show progress; it may be NULL. Fails with
 * an MK_DEAL_ERROR. */
GArray *mk_hand_source_deal (const MkHandSource *self, int count, int *n_done, const MkStop *stop,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkHandSource, mk_hand_source_free)
