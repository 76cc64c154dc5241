/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An attempt at one target. A solution is a core worth the target on some group of cards
 * (search.h), with the spare cards cancelled (spares.h) and the signs placed (signs.h). */
#pragma once

#include "solver/listing.h"
#include "solver/spares.h"

/* What attempts at different targets share. */
typedef struct
{
  const MkLeaves *leaves;
  MkSearch search;
  MkSpares spares;
  const MkWeights *weights;
} MkWorkbench;

/* @leaves must outlive it. */
void mk_workbench_init (MkWorkbench *bench, const MkLeaves *leaves, const MkRules *rules,
                        const MkWeights *weights, const MkStop *stop);
void mk_workbench_clear (MkWorkbench *bench);

/* Drops the nodes of earlier attempts. */
void mk_workbench_rewind (MkWorkbench *bench);

/* Adds every solution to @solutions or, if that is NULL, ends at the first. Returns whether it
 * found any; if it was stopped, the search says so. */
gboolean mk_attempt (MkWorkbench *bench, int target, MkSolutions *solutions);

/* Whether @core, which is on @group and is worth plus or minus @target, is part of a solution. It
 * may have idle groups. */
gboolean mk_attempt_with_core (MkWorkbench *bench, int target, MkGroup group, MkNodeId core);
