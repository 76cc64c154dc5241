/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the key files in the data folder share: a format's number, limits, and a mark at the end. */
#pragma once

#include <glib.h>

#define MK_STORED_ERROR (mk_stored_error_quark ())

typedef enum
{
  MK_STORED_ERROR_DAMAGED,
  MK_STORED_ERROR_LATER_FORMAT,
} MkStoredError;

/* An int in a struct, with its key and its limits. A list of them ends in a NULL key. */
typedef struct
{
  const char *key;
  glong offset;
  int min;
  int max;
} MkField;

GQuark mk_stored_error_quark (void);

GKeyFile *mk_stored_new (const char *group, int format);
void mk_stored_put (GKeyFile *file, const char *group, const MkField *fields, gconstpointer from);
GBytes *mk_stored_write (GKeyFile *file);

/* Fails unless @group has a format from 1 to @newest_format. */
GKeyFile *mk_stored_read (GBytes *bytes, const char *group, int newest_format, GError **error);
/* Whether it has its end, and so was not cut short. */
gboolean mk_stored_is_whole (GKeyFile *file);
gboolean mk_stored_get (GKeyFile *file, const char *group, const MkField *fields, gpointer into);
gboolean mk_stored_get_date (GKeyFile *file, const char *group, gint64 *date);

/* Sets MK_STORED_ERROR_DAMAGED, and returns NULL. */
gpointer mk_stored_fail (GError **error);
