/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks the arithmetic of a written step, whatever the cards are. */
#pragma once

#include "game/board/judgement.h"

/* Whether the @sides of a step are equal, with the value that they have in @result. A first side
 * with no value passes, since that has a verdict of its own. */
gboolean mk_step_check (const GPtrArray *sides, MkFraction *result, MkJudgement *failure);

/* For a step whose side @index does not have the @value of the side before it. */
MkJudgement mk_step_fail (const GPtrArray *sides, guint index, MkFraction value);
