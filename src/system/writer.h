/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one way into the data folder. It holds the folder's lock, and makes changes to files in the
 * order they were asked for, on a worker. A change that fails waits, with all later ones to that
 * file, and is tried again with the next change.
 *
 * Signals: "changed" when it has been busy or its problem has changed, and "trouble" (const char
 * *message) for something that the user should be told once. */
#pragma once

#include <glib-object.h>

#define MK_TYPE_WRITER (mk_writer_get_type ())
G_DECLARE_FINAL_TYPE (MkWriter, mk_writer, MK, WRITER, GObject)

MkWriter *mk_writer_new (const char *folder);

/* Whether another copy of Make24 has the folder. This one then reads it, and never writes. */
gboolean mk_writer_is_shut_out (MkWriter *self);

/* Each @name is a path within the folder. */

/* Adds a line, and the line break after it. @header goes first, in a file that is new. */
void mk_writer_append (MkWriter *self, const char *name, const char *header, const char *line);
void mk_writer_replace (MkWriter *self, const char *name, GBytes *contents);

/* Removes the copies that were set aside, too. */
void mk_writer_erase (MkWriter *self, const char *name);
void mk_writer_remove (MkWriter *self, const char *name);

/* Copies a damaged file to NAME.damaged-1 or the like before anything changes it, and says so. */
void mk_writer_set_aside (MkWriter *self, const char *name);

/* Says @reason, and from then on fails with it for each file whose name starts with @prefix. */
void mk_writer_protect (MkWriter *self, const char *prefix, const char *reason);

void mk_writer_tell (MkWriter *self, const char *message);

/* For any thread: a file as it will be, followed by a NUL. A missing one is empty. */
GBytes *mk_writer_read (MkWriter *self, const char *name, GError **error);

/* For any thread: the names that are now in @subfolder, which may be "". */
GStrv mk_writer_list (MkWriter *self, const char *subfolder);

gboolean mk_writer_is_busy (MkWriter *self);

/* Why something is not saved, or NULL if all is. */
const char *mk_writer_get_problem (MkWriter *self);

void mk_writer_try_again (MkWriter *self);

/* Tries every change now, and blocks. Returns whether all is saved. */
gboolean mk_writer_flush (MkWriter *self);
