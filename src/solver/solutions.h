/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The distinct solutions of a puzzle, easiest first. Immutable, so any thread may read them. */
#pragma once

#include "solver/node.h"
#include "solver/technique.h"

typedef struct MkSolutions MkSolutions;

void mk_solutions_free (MkSolutions *self);

guint mk_solutions_get_count (const MkSolutions *self);

MkExpression mk_solutions_get (const MkSolutions *self, guint index);

MkExplanation mk_solutions_explain (const MkSolutions *self, guint index);

gboolean mk_solutions_needs_fractions (const MkSolutions *self, guint index);

/* In the units of effort.h. */
int mk_solutions_get_effort (const MkSolutions *self, guint index);

/* For the solver, which adds to a list and then seals it. */

MkSolutions *mk_solutions_new (MkSign sign);
void mk_solutions_add (MkSolutions *self, MkNodeId root, int effort, gboolean needs_fractions);

/* Takes over @nodes, and sorts the list. */
void mk_solutions_seal (MkSolutions *self, MkNode *nodes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkSolutions, mk_solutions_free)
