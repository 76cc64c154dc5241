/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "system/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* As many as Linux follows. */
#define MOST_LINKS 40

GBytes *
mk_file_read_start (const char *path, gsize limit, GError **error)
{
  g_autofree char *name = g_filename_display_name (path != NULL ? path : "-");
  g_autofree char *bytes = g_malloc (limit);
  FILE *file = path != NULL ? g_fopen (path, "rbe") : stdin;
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

static gboolean
fail (const char *path, int cause, GError **error)
{
  return mk_file_fail_to_save (path, g_file_error_from_errno (cause), g_strerror (cause), error);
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

static gboolean
write_all (int file, const char *bytes, gsize length)
{
  for (gsize done = 0; done < length;)
    {
      gssize written = write (file, bytes + done, length - done);

      if (written < 0 && errno != EINTR)
        return FALSE;
      done += (gsize) MAX (written, 0);
    }
  return fsync (file) == 0 || errno == EINVAL;
}

/* Only root can keep another's ownership, and a memory stick has no permissions to keep. */
static void
inherit (int file, const GStatBuf *old)
{
  if (fchown (file, old->st_uid, old->st_gid) != 0 && fchown (file, (uid_t) -1, old->st_gid) != 0)
    g_debug ("The group cannot be kept: %s", g_strerror (errno));
  fchmod (file, old->st_mode & 07777);
}

/* Returns an errno, or 0. g_file_set_contents_full() masks the mode, and its errors name the
 * temporary file. */
static int
write_and_rename (const char *path, const GStatBuf *old, const char *bytes, gsize length)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".make24-XXXXXX", NULL);
  int file = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  int cause;

  if (file < 0)
    return errno;
  cause = write_all (file, bytes, length) ? 0 : errno;
  if (old != NULL)
    inherit (file, old);
  if (close (file) != 0 && cause == 0)
    cause = errno;
  if (cause == 0 && g_rename (temporary, path) != 0)
    cause = errno;
  if (cause != 0)
    g_unlink (temporary);
  return cause;
}

gboolean
mk_file_replace (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autofree char *place = NULL;
  GStatBuf old;
  gboolean exists;
  int cause;

  g_return_val_if_fail (path != NULL && (bytes != NULL || length == 0), FALSE);

  /* A rename would also replace a device, or a file that is write-protected. */
  exists = g_stat (path, &old) == 0;
  if (exists ? g_access (path, W_OK) != 0 : errno != ENOENT)
    return fail (path, errno, error);
  if (exists && !S_ISREG (old.st_mode))
    return mk_file_fail_to_save (path, G_FILE_ERROR_INVAL, _ ("It is not an ordinary file."),
                                 error);
  place = follow_links (path);
  cause = write_and_rename (place, exists ? &old : NULL, bytes, length);
  return cause == 0 || fail (path, cause, error);
}
