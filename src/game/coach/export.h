/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A history as CSV for a spreadsheet. */
#pragma once

#include "game/coach/history.h"

/* The words of the table, which wording/coaching.h supplies. Both return newly made cells. */
typedef struct
{
  GStrv (*word_headings) (void);
  GStrv (*word_round) (const MkResult *result);
} MkExportWords;

/* On a worker. Returns NULL if the history cannot be read, and part of it if it is stopped. */
GString *mk_export_csv (MkJournal *history, const MkExportWords *words, const MkStop *stop,
                        GError **error);
