/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a file up to a limit, and saves one whole or not at all. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* At most @limit bytes from the start of @path, or of standard input for NULL. */
GBytes *mk_file_read_start (const char *path, gsize limit, GError **error);

/* An earlier file at @path stays whole unless this succeeds, and passes on its permissions. A link
 * is followed, even to a file that is not there yet. The error is a G_FILE_ERROR that names @path.
 */
gboolean mk_file_replace (const char *path, const char *bytes, gsize length, GError **error);

/* Returns once the bytes are on the disk: 0, or an errno. */
int mk_file_write_and_close (FILE *file, const char *bytes, gsize length);

/* These set the error that mk_file_replace() would, for an errno or in words. They return FALSE. */
gboolean mk_file_fail (const char *path, int cause, GError **error);
gboolean mk_file_fail_to_save (const char *path, GFileError code, const char *cause,
                               GError **error);
