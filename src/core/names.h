/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Looks a name up in a table. */
#pragma once

#include <glib.h>
#include <string.h>

/* The index of the row of @table, an array, that is @name or starts with it as a field; or −1. */
#define MK_FIND_NAME(name, table)                                                                  \
  mk_find_name (name, table, G_N_ELEMENTS (table), sizeof (table)[0], g_strcmp0)

/* The same for a name that somebody typed, in any case. */
#define MK_FIND_TYPED_NAME(name, table)                                                            \
  mk_find_name (name, table, G_N_ELEMENTS (table), sizeof (table)[0], g_ascii_strcasecmp)

static inline int
mk_find_name (const char *name, gconstpointer rows, gsize n_rows, gsize row_size,
              int (*compare) (const char *, const char *))
{
  for (gsize i = 0; i < n_rows && name != NULL; i++)
    {
      const char *own;

      memcpy ((gpointer) &own, (const char *) rows + i * row_size, sizeof own);

      if (own != NULL && compare (name, own) == 0)
        return (int) i;
    }
  return -1;
}
