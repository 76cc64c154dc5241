/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command line of make24. */
#pragma once

#include "options/options.h"
#include "print/worksheet.h"

typedef struct
{
  MkOptions options;
  char *worksheet;
  char *title;
  char *paper;
  gboolean version;
  char *hand; /* NULL if none was given */
} MkLaunch;

void mk_launch_clear (MkLaunch *self);

/* @self starts zeroed. Prints the help and exits for --help. */
gboolean mk_launch_parse (MkLaunch *self, char **argv, GError **error);

/* Whether any part of a puzzle was given. */
gboolean mk_launch_has_puzzle (const MkLaunch *self);

/* Replaces those parts of @puzzle. The rules count as one part. */
gboolean mk_launch_get_puzzle (const MkLaunch *self, MkPuzzle *puzzle, GError **error);

gboolean mk_launch_get_sheet (const MkLaunch *self, MkSheetOptions *options, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MkLaunch, mk_launch_clear)
