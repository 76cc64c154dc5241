/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/export.h"

/* Without it, Excel reads the file in the system's legacy encoding. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct
{
  const MkExportWords *words;
  GString *csv;
} Table;

static void
append_cell (GString *csv, const char *cell)
{
  /* Some spreadsheets part cells at semicolons or spaces too. */
  if (strpbrk (cell, "\",; \t\r\n") == NULL)
    {
      g_string_append (csv, cell);
      return;
    }
  g_string_append_c (csv, '"');
  for (; *cell != '\0'; cell++)
    {
      if (*cell == '"')
        g_string_append_c (csv, '"');
      g_string_append_c (csv, *cell);
    }
  g_string_append_c (csv, '"');
}

/* Takes over @cells. */
static void
append_row (GString *csv, GStrv cells)
{
  for (int i = 0; cells[i] != NULL; i++)
    {
      if (i > 0)
        g_string_append_c (csv, ',');
      append_cell (csv, cells[i]);
    }
  g_string_append (csv, "\r\n");
  g_strfreev (cells);
}

static void
append_round (const MkResult *result, gpointer data)
{
  const Table *table = data;

  append_row (table->csv, table->words->word_round (result));
}

GString *
mk_export_csv (MkJournal *history, const MkExportWords *words, const MkStop *stop, GError **error)
{
  g_autoptr (GString) csv = NULL;

  g_return_val_if_fail (history != NULL && words != NULL, NULL);
  csv = g_string_new (BYTE_ORDER_MARK);
  append_row (csv, words->word_headings ());
  if (!mk_history_read (history, append_round, &(Table){ words, csv }, stop, error))
    return NULL;
  return g_steal_pointer (&csv);
}
