/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the techniques from a core, and groups a solution to show one. */
#pragma once

#include "solver/leaves.h"
#include "solver/technique.h"

/* Adds those of @core, which is worth more or less than 0. Its cards are indexes into @card_values
 * or, if that is NULL, their own values. Cancelling is for the caller to add. */
void mk_techniques_add_of_core (MkTechniques *techniques, const MkExpression *core,
                                const MkFraction *card_values);

/* Explains @indexed by whichever of @choices its last steps show best; those are techniques that it
 * has, and there may be none. @spares has a bit for each leaf that is a spare card. */
MkExplanation mk_explain (const MkExpression *indexed, const MkLeaves *leaves, guint spares,
                          const MkTechniques *choices);

/* @indexed without its spare cards, unless they are in the middle of it. */
MkExpression mk_core_of (const MkExpression *indexed, guint spares);
