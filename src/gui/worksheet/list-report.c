/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/list-report.h"

#include "text/list-reader.h"
#include "wording/numbers.h"

#include <glib/gi18n.h>

/* The rest are still marked in the list itself. */
#define MOST_FAULTS 4
#define MOST_ROW_NUMBERS 12

char *
mk_list_report_faults (const GArray *rows)
{
  GString *text;
  int n_bad = 0;

  g_return_val_if_fail (rows != NULL, NULL);
  text = g_string_new (NULL);
  for (guint i = 0; i < rows->len; i++)
    {
      const MkListRow *row = &g_array_index (rows, MkListRow, i);

      if (row->kind != MK_ROW_BAD || ++n_bad > MOST_FAULTS)
        continue;
      g_string_append_printf (text, _ ("Row %d: %s"), row->line, row->cause->message);
      g_string_append_c (text, '\n');
    }
  if (n_bad > MOST_FAULTS)
    g_string_append_printf (text,
                            ngettext ("%d more row needs mending.", "%d more rows need mending.",
                                      (gulong) (n_bad - MOST_FAULTS)),
                            n_bad - MOST_FAULTS);
  return g_strchomp (g_string_free (text, FALSE));
}

static GArray *
find_lines (const GArray *rows, MkRowKind kind)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < rows->len; i++)
    if (g_array_index (rows, MkListRow, i).kind == kind)
      g_array_append_val (lines, g_array_index (rows, MkListRow, i).line);
  return lines;
}

static char *
word_lines (const GArray *lines)
{
  g_auto (GStrv) numbers = g_new0 (char *, MOST_ROW_NUMBERS + 2);

  for (guint i = 0; i < lines->len && i <= MOST_ROW_NUMBERS; i++)
    numbers[i] = i < MOST_ROW_NUMBERS ? g_strdup_printf ("%d", g_array_index (lines, int, i))
                                      : g_strdup ("…");
  return mk_word_list (numbers);
}

char *
mk_list_report_summary (const GArray *rows, const GArray *unsolvable)
{
  g_autoptr (GArray) hands = NULL;
  g_autoptr (GArray) skipped = NULL;
  GString *text;

  g_return_val_if_fail (rows != NULL, NULL);
  hands = find_lines (rows, MK_ROW_HAND);
  skipped = find_lines (rows, MK_ROW_SKIPPED);
  text = g_string_new (NULL);
  g_string_printf (text, ngettext ("%d hand", "%d hands", hands->len), (int) hands->len);
  if (skipped->len > 0)
    {
      g_autofree char *lines = word_lines (skipped);

      g_string_append_printf (g_string_append_c (text, '\n'),
                              ngettext ("Skipped: row %s", "Skipped: rows %s", skipped->len),
                              lines);
    }
  if (unsolvable != NULL && unsolvable->len > 0)
    {
      g_autofree char *lines = word_lines (unsolvable);

      g_string_append_printf (
          g_string_append_c (text, '\n'),
          ngettext ("No solution: row %s", "No solution: rows %s", unsolvable->len), lines);
    }
  return g_string_free (text, FALSE);
}
