/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "system/file.h"

#include "system/os.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* As many as Linux follows. */
#define MOST_LINKS 40
/* W_OK, on every system. */
#define ACCESS_TO_WRITE 2

GBytes *
mk_file_read_start (const char *path, gsize limit, GError **error)
{
  g_autofree char *name = g_filename_display_name (path != NULL ? path : "-");
  g_autofree char *bytes = g_malloc (limit);
  FILE *file = path != NULL ? g_fopen (path, "rb") : stdin;
  const gsize length = file != NULL ? fread (bytes, 1, limit, file) : 0;
  const int cause = file == NULL || ferror (file) ? errno : 0;

  if (file != NULL && path != NULL)
    fclose (file);
  if (cause == 0)
    return g_bytes_new (bytes, length);
  g_set_error (error, G_FILE_ERROR, (int) g_file_error_from_errno (cause),
               /* Translators: a file name, and the cause. */
               _ ("Cannot read “%s”: %s"), name, g_strerror (cause));
  return NULL;
}

gboolean
mk_file_fail_to_save (const char *path, GFileError code, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file name, and the cause. */
  g_set_error (error, G_FILE_ERROR, (int) code, _ ("Cannot save “%s”: %s"), name, cause);
  return FALSE;
}

gboolean
mk_file_fail (const char *path, int cause, GError **error)
{
  return mk_file_fail_to_save (path, g_file_error_from_errno (cause), mk_os_explain (cause), error);
}

/* realpath() gives up on a link to a file that is not there. */
static char *
follow_links (const char *path)
{
  char *place = g_strdup (path);

  for (int i = 0; i < MOST_LINKS; i++)
    {
      g_autofree char *next = g_file_read_link (place, NULL);
      g_autofree char *folder = g_path_get_dirname (place);

      if (next == NULL)
        break;
      g_free (place);
      place = g_build_filename (g_path_is_absolute (next) ? "" : folder, next, NULL);
    }
  return place;
}

int
mk_file_write_and_close (FILE *file, const char *bytes, gsize length)
{
  const gboolean is_written = fwrite (bytes, 1, length, file) == length && fflush (file) == 0
                              && (g_fsync (fileno (file)) == 0 || errno == EINVAL);
  const int cause = is_written ? 0 : errno;

  return fclose (file) != 0 && cause == 0 ? errno : cause;
}

/* Only root can keep another's ownership, and a memory stick has no permissions to keep. */
static void
inherit (const char *path, const char *old_path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) old = g_file_new_for_path (old_path);
  const char *const attributes[] = { "unix::gid", "unix::uid", "unix::mode" };

  for (gsize i = 0; i < G_N_ELEMENTS (attributes); i++)
    {
      g_autoptr (GFileInfo) info = g_file_query_info (old, attributes[i], 0, NULL, NULL);

      if (info != NULL)
        g_file_set_attributes_from_info (file, info, 0, NULL, NULL);
    }
}

/* Returns an errno, or 0. g_file_set_contents_full() masks the mode, and its errors name the
 * temporary file. */
static int
write_and_rename (const char *path, const char *bytes, gsize length)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".make24-XXXXXX", NULL);
  const int descriptor = g_mkstemp_full (temporary, 0, 0666);
  FILE *file = descriptor >= 0 && g_close (descriptor, NULL) ? g_fopen (temporary, "wb") : NULL;
  int cause = errno;

  if (file != NULL)
    {
      inherit (temporary, path);
      cause = mk_file_write_and_close (file, bytes, length);
    }
  if (cause == 0 && g_rename (temporary, path) != 0)
    cause = errno;
  if (cause != 0 && descriptor >= 0)
    g_unlink (temporary);
  return cause;
}

gboolean
mk_file_replace (const char *path, const char *bytes, gsize length, GError **error)
{
  GStatBuf old;

  g_return_val_if_fail (bytes != NULL || length == 0, FALSE);

  /* A rename would also replace a device, or a file that is write-protected. */
  const gboolean exists = g_stat (path, &old) == 0;
  if (exists ? g_access (path, ACCESS_TO_WRITE) != 0 : errno != ENOENT)
    return mk_file_fail (path, errno, error);
  if (exists && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return mk_file_fail_to_save (path, G_FILE_ERROR_INVAL, _ ("It is not an ordinary file."),
                                 error);
  g_autofree char *place = follow_links (path);
  const int cause = write_and_rename (place, bytes, length);
  return cause == 0 || mk_file_fail (path, cause, error);
}
