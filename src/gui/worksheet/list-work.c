/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/list-work.h"

#include "solver/solver.h"
#include "system/file.h"
#include "text/list-reader.h"

void
mk_list_text_free (gpointer self)
{
  g_free (((MkListText *) self)->text);
  g_free (self);
}

gpointer
mk_list_work_load (gpointer path, const MkStop *stop, GError **error)
{
  g_autoptr (GBytes) file = mk_file_read_start (path, MK_MAX_LIST_BYTES + 1, error);
  g_autoptr (GArray) rows = NULL;
  g_autofree char *text = NULL;
  const char *bytes;
  gsize length;

  if (file == NULL)
    return NULL;
  bytes = g_bytes_get_data (file, &length);
  rows = mk_list_read (bytes, (gssize) length, MK_DEFAULT_TARGET, &(MkRules){ 0 }, error);
  if (rows == NULL)
    return NULL;
  text = g_utf8_make_valid (bytes, (gssize) length);
  return g_strdup (g_str_has_prefix (text, "\uFEFF") ? g_utf8_next_char (text) : text);
}

gpointer
mk_list_work_read (gpointer list, const MkStop *stop, GError **error)
{
  const MkListText *input = list;

  return mk_list_read (input->text, -1, input->puzzle.target, &input->puzzle.rules, error);
}

gpointer
mk_list_work_check (gpointer rows, const MkStop *stop, GError **error)
{
  const GArray *input = rows;
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < input->len && !mk_stop_requested (stop); i++)
    {
      const MkListRow *row = &g_array_index (input, MkListRow, i);

      if (row->kind == MK_ROW_HAND && mk_solvability_of (&row->puzzle, stop) == MK_UNSOLVABLE)
        g_array_append_val (lines, row->line);
    }
  return lines;
}
