/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One change to one file, for the writer. */
#pragma once

#include <glib.h>

typedef enum
{
  MK_CHANGE_APPEND,
  MK_CHANGE_REPLACE,
  MK_CHANGE_REMOVE,
  MK_CHANGE_ERASE,
  MK_CHANGE_SET_ASIDE,
} MkChangeKind;

typedef struct
{
  MkChangeKind kind;
  char *name;
  GBytes *bytes;      /* the contents, or a line with no line break */
  const char *header; /* of a file that a line begins */
} MkChange;

void mk_change_free (gpointer self);

/* Whether @self makes an earlier change to its file pointless. */
gboolean mk_change_supersedes (const MkChange *self, const MkChange *earlier);

/* It may be tried again after a failure, and no line is then written twice. */
gboolean mk_change_make (const MkChange *self, const char *path, GError **error);

/* Makes it in memory. */
void mk_change_preview (const MkChange *self, GString *contents);
