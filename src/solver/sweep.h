/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Searches for a whole range of targets at once. */
#pragma once

#include "solver/attempt.h"
#include "solver/target-range.h"

/* Answers all of @chart, whose targets have one sign. It costs a few single searches, and more the
 * further apart the ends of the range are as a ratio. Returns FALSE if it was stopped. */
gboolean mk_sweep (MkWorkbench *bench, MkTargetRange *chart);
