/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sets that are kept, and their runs. It reads them on a worker, and saves each change through
 * the writer. It emits "changed". */
#pragma once

#include "game/class/shelf-files.h"

#define MK_TYPE_SHELF (mk_shelf_get_type ())
G_DECLARE_FINAL_TYPE (MkShelf, mk_shelf, MK, SHELF, GObject)

/* @old_list may be NULL. @clock must outlive it. */
MkShelf *mk_shelf_new (MkWriter *writer, const MkClock *clock, const MkOldList *old_list);

/* Until it is, there are no sets, and nothing may be changed. */
gboolean mk_shelf_is_ready (MkShelf *self);

/* Of MkSet, the newest first. A set that these give lasts until the next change. */
const GPtrArray *mk_shelf_get_sets (MkShelf *self);
const MkSet *mk_shelf_find (MkShelf *self, int number);

/* The next three can be undone. */

/* Keeps a copy of @set as a new one, and returns its number. */
int mk_shelf_add (MkShelf *self, const MkSet *set);
/* Puts @set in place of the one with its number. If that is fixed and the hands differ, @set
 * becomes a new one. Returns its number. */
int mk_shelf_put (MkShelf *self, const MkSet *set);
/* With its runs. */
void mk_shelf_remove (MkShelf *self, int number);

gboolean mk_shelf_can_undo (MkShelf *self);
/* Returns the number of the set that came back, or 0 if one went. */
int mk_shelf_undo (MkShelf *self);

/* @set has been scored, or printed as @n_papers. It is kept if it was not, and its number returned.
 */
int mk_shelf_fix (MkShelf *self, const MkSet *set, int n_papers);

/* Of MkContest, the newest first. */
const GPtrArray *mk_shelf_get_runs (MkShelf *self);
/* Keeps a reference to @run, which belongs to a set here, and writes it as it is now. */
void mk_shelf_save_run (MkShelf *self, MkContest *run);
