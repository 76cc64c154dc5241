/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "system/stored.h"

#include "system/clock.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (mk_stored_error, mk_stored_error)

GKeyFile *
mk_stored_new (const char *group, int format)
{
  GKeyFile *file = g_key_file_new ();

  g_key_file_set_integer (file, group, "format", format);
  return file;
}

void
mk_stored_put (GKeyFile *file, const char *group, const MkField *fields, gconstpointer from)
{
  for (; fields->key != NULL; fields++)
    g_key_file_set_integer (file, group, fields->key, G_STRUCT_MEMBER (int, from, fields->offset));
}

GBytes *
mk_stored_write (GKeyFile *file)
{
  gsize length;

  g_key_file_set_boolean (file, "End", "whole", TRUE);
  char *text = g_key_file_to_data (file, &length, NULL);
  return g_bytes_new_take (text, length);
}

gpointer
mk_stored_fail (GError **error)
{
  g_set_error_literal (error, MK_STORED_ERROR, MK_STORED_ERROR_DAMAGED, _ ("It is damaged."));
  return NULL;
}

GKeyFile *
mk_stored_read (GBytes *bytes, const char *group, int newest_format, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const char *text = g_bytes_get_data (bytes, NULL);
  gsize length = g_bytes_get_size (bytes);
  /* An editor may have put a byte order mark first. */
  const gsize mark = length > 3 && memcmp (text, "\uFEFF", 3) == 0 ? 3 : 0;
  const gboolean is_read =
      length > 0
      && g_key_file_load_from_data (file, text + mark, length - mark, G_KEY_FILE_NONE, NULL);
  const int format = g_key_file_get_integer (file, group, "format", NULL);

  if (format <= newest_format)
    return is_read && format >= 1 ? g_steal_pointer (&file) : mk_stored_fail (error);
  g_set_error_literal (error, MK_STORED_ERROR, MK_STORED_ERROR_LATER_FORMAT,
                       _ ("It was saved by a newer Make24, and is kept as it is."));
  return NULL;
}

gboolean
mk_stored_is_whole (GKeyFile *file)
{
  return g_key_file_get_boolean (file, "End", "whole", NULL);
}

gboolean
mk_stored_get (GKeyFile *file, const char *group, const MkField *fields, gpointer into)
{
  for (; fields->key != NULL; fields++)
    {
      g_autoptr (GError) error = NULL;
      const int value = g_key_file_get_integer (file, group, fields->key, &error);

      if (error != NULL || value < fields->min || value > fields->max)
        return FALSE;
      G_STRUCT_MEMBER (int, into, fields->offset) = value;
    }
  return TRUE;
}

gboolean
mk_stored_get_date (GKeyFile *file, const char *group, gint64 *date)
{
  g_autofree char *text = g_key_file_get_value (file, group, "date", NULL);

  return text != NULL && g_ascii_string_to_signed (text, 10, 0, MK_LAST_DATE, date, NULL);
}
