/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a row above the hands of a list is. Each @row has been through mk_typed_fold(). */
#pragma once

#include <glib.h>

/* Whether a row that is no hand was meant as one, and so is no title: "3 3 8 X". */
gboolean mk_row_resembles_hand (const char *row);

/* Sets @column if @row is a header that calls one "No." or the like. */
void mk_row_find_numbering (const char *row, int *column);
