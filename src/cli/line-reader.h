/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads lines from standard input in constant memory. A line ends at LF, CRLF or CR. */
#pragma once

#include "cli/output.h"
#include "text/hand-parser.h"

typedef struct
{
  gint64 number; /* of the line just read, from 1 */
  gsize length;
  char line[MK_MAX_HAND_BYTES + 1]; /* not terminated */
  int error;                        /* the errno of a failed read */

  /* private */
  char chunk[16384];
  gsize chunk_length;
  gsize chunk_used;
  gboolean after_cr;
  gboolean in_long_line;
  gboolean ended;
} MkLineReader;

/* Returns FALSE at the end. A line that is too long for a hand comes back as soon as it is one
 * byte too long, and its rest is skipped. @output is flushed before any wait for input. */
gboolean mk_line_reader_next (MkLineReader *self, MkOutput *output);
