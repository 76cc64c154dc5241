/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An endless supply of hands to play: none comes again until all have been played. */
#pragma once

#include "game/dealing/dealer.h"

#define MK_UNSOLVABLE_ONE_IN 5

/* Reference-counted and locked, because a cancelled worker may still hold it when the next starts.
 */
typedef struct MkSupply MkSupply;

/* With @mix_unsolvable, about one hand in five has no solution, where there are such hands. */
MkSupply *mk_supply_new (const MkDealRequest *request, gboolean mix_unsolvable);
MkSupply *mk_supply_ref (MkSupply *self);
void mk_supply_unref (MkSupply *self);

/* Whether it was made with the same arguments, the seed aside. */
gboolean mk_supply_matches (const MkSupply *self, const MkDealRequest *request,
                            gboolean mix_unsolvable);

gboolean mk_supply_next (MkSupply *self, MkDeal *deal, const MkStop *stop, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkSupply, mk_supply_unref)
