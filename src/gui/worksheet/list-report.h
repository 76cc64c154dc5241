/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What there is to tell about a teacher's list, as plain text in the user's language. */
#pragma once

#include <glib.h>

/* @rows are those of mk_list_read(). */

/* A line for each of the first few bad rows, or "". */
char *mk_list_report_faults (const GArray *rows);

/* How many hands there are, which rows were skipped, and which have no solution. @unsolvable holds
 * their line numbers as ints, or is NULL while they are not known. */
char *mk_list_report_summary (const GArray *rows, const GArray *unsolvable);
