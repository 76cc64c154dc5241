/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "system/change.h"

#include "system/file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

void
mk_change_free (gpointer self)
{
  MkChange *change = self;

  g_free (change->name);
  g_clear_pointer (&change->bytes, g_bytes_unref);
  g_free (change);
}

gboolean
mk_change_supersedes (const MkChange *self, const MkChange *earlier)
{
  return self->kind != MK_CHANGE_APPEND && self->kind != MK_CHANGE_SET_ASIDE
         && earlier->kind <= MK_CHANGE_REMOVE && g_str_equal (self->name, earlier->name);
}

static void
append_bytes (GString *text, GBytes *bytes)
{
  g_string_append_len (text, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

/* Begins a new file, or closes off a line that a crash has torn. @last is EOF in an empty file. */
static void
write_line (const MkChange *self, int last, GString *text)
{
  if (last != '\n')
    g_string_append (text, last == EOF ? self->header : "\n");
  append_bytes (text, self->bytes);
  g_string_append_c (text, '\n');
}

void
mk_change_preview (const MkChange *self, GString *contents)
{
  if (self->kind == MK_CHANGE_APPEND)
    write_line (self, contents->len > 0 ? (guchar) contents->str[contents->len - 1] : EOF,
                contents);
  else if (self->kind != MK_CHANGE_SET_ASIDE)
    g_string_truncate (contents, 0);
  if (self->kind == MK_CHANGE_REPLACE)
    append_bytes (contents, self->bytes);
}

static gint64
measure (const char *path)
{
  GStatBuf file;

  return g_stat (path, &file) == 0 ? file.st_size : 0;
}

static gboolean
append (const MkChange *self, const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const gint64 size = measure (path);
  FILE *file = g_fopen (path, "a+b");

  if (file == NULL)
    return mk_file_fail (path, errno, error);
  write_line (self, fseek (file, -1, SEEK_END) == 0 ? fgetc (file) : EOF, text);
  fseek (file, 0, SEEK_END);
  const int cause = mk_file_write_and_close (file, text->str, text->len);
  /* A line counts without its line break, so it must not be written again. */
  return cause == 0 || measure (path) >= size + (gint64) text->len - 1
         || mk_file_fail (path, cause, error);
}

static char *
name_copy (const char *path, int number)
{
  return g_strdup_printf ("%s.damaged-%d", path, number);
}

static gboolean
set_aside (const char *path, GError **error)
{
  g_autofree char *bytes = NULL;
  gsize length;

  if (!g_file_get_contents (path, &bytes, &length, error))
    return FALSE;
  for (int number = 1;; number++)
    {
      g_autofree char *copy = name_copy (path, number);

      if (!g_file_test (copy, G_FILE_TEST_EXISTS))
        return mk_file_replace (copy, bytes, length, error);
    }
}

static gboolean
remove_file (const char *path, GError **error)
{
  return g_unlink (path) == 0 || errno == ENOENT || mk_file_fail (path, errno, error);
}

static gboolean
erase (const char *path, GError **error)
{
  for (int number = 1;; number++)
    {
      g_autofree char *copy = name_copy (path, number);

      if (g_unlink (copy) != 0)
        return remove_file (path, error);
    }
}

gboolean
mk_change_make (const MkChange *self, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  switch (self->kind)
    {
    case MK_CHANGE_APPEND:
      return append (self, path, error);
    case MK_CHANGE_REPLACE:
      return mk_file_replace (path, g_bytes_get_data (self->bytes, NULL),
                              g_bytes_get_size (self->bytes), error);
    case MK_CHANGE_REMOVE:
      return remove_file (path, error);
    case MK_CHANGE_ERASE:
      return erase (path, error);
    case MK_CHANGE_SET_ASIDE:
    default:
      return set_aside (path, error);
    }
}
