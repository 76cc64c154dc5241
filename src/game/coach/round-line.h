/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One finished round as the fields of a line. docs/coach.md lists them. */
#pragma once

#include "game/coach/result.h"

char *mk_round_line_write (const MkResult *result);

/* Fails for any other kind of line, and for a damaged one. It writes over @fields. */
gboolean mk_round_line_read (char **fields, int n_fields, MkResult *result);
