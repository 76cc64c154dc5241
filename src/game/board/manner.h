/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How solutions are shown to a player, who may not have learnt everything yet. */
#pragma once

#include "solver/solutions.h"

/* All zero shows any solution. */
typedef struct
{
  gboolean refuses_negative_steps; /* the player's own too */
  gboolean avoids_fractions;
  gboolean avoids_negatives;
  gboolean avoids_negative_exponents;
  int limit; /* of every step, where there is only + and −; or 0 */
} MkManner;

/* The easiest of @solutions that can be shown in this manner, by @technique unless that is none.
 * Their cards are indexes into @values, unless that is NULL. Returns FALSE if there is none. */
gboolean mk_manner_explain (const MkManner *self, const MkSolutions *solutions,
                            const MkFraction *values, MkTechnique technique,
                            MkExplanation *explanation);

/* The same for the one solution at @index. */
gboolean mk_manner_explain_one (const MkManner *self, const MkSolutions *solutions,
                                const MkFraction *values, guint index, MkExplanation *explanation);
