/* The distinct solutions of a puzzle, easiest first. Immutable, so any thread may read them. */
#pragma once

#include "core/writer.h"

typedef struct MkSolutions MkSolutions;

void mk_solutions_free (MkSolutions *self);

guint mk_solutions_get_count (const MkSolutions *self);

/* Writes a solution in ASCII into @text, which has room for MK_SOLUTION_SIZE bytes. Returns the
 * end of the text, where it has put a NUL. */
char *mk_solutions_write (const MkSolutions *self, guint index, char *text);

gboolean mk_solutions_needs_fractions (const MkSolutions *self, guint index);

/* In the units of effort.h. */
int mk_solutions_get_effort (const MkSolutions *self, guint index);

/* For the solver, which adds to a list and then seals it. */

MkSolutions *mk_solutions_new (MkSign sign);
void mk_solutions_add (MkSolutions *self, MkNodeId root, int effort, gboolean needs_fractions);

/* Takes over @nodes, and sorts the list. */
void mk_solutions_seal (MkSolutions *self, MkNode *nodes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkSolutions, mk_solutions_free)
