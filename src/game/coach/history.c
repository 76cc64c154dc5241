/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/history.h"

#include "game/coach/round-line.h"

/* The word "records", the streak, and each level's count and best time. */
#define N_RECORDS_FIELDS (2 + 2 * MK_N_LEVELS)

typedef struct
{
  MkRoundFunc take_round;
  gpointer data;
} Reader;

void
mk_history_add_round (MkJournal *history, const MkResult *result)
{
  mk_journal_add (history, mk_round_line_write (result));
}

void
mk_history_add_records (MkJournal *history, const MkRecords *records)
{
  GString *line = g_string_new (NULL);

  g_string_printf (line, "records\t%u", records->streak);
  for (int level = 0; level < MK_N_LEVELS; level++)
    g_string_append_printf (line, "\t%u\t%u", records->levels[level].solved,
                            records->levels[level].best_ms);
  mk_journal_add (history, g_string_free (line, FALSE));
}

static gboolean
read_count (const char *text, guint32 *count)
{
  guint64 number = 0;
  const gboolean is_good = g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &number, NULL);

  *count = (guint32) number;
  return is_good;
}

static gboolean
read_records (char **fields, int n_fields, MkRecords *records)
{
  if (n_fields != N_RECORDS_FIELDS || !g_str_equal (fields[0], "records")
      || !read_count (fields[1], &records->streak))
    return FALSE;
  fields += 2;
  for (int level = 0; level < MK_N_LEVELS; level++, fields += 2)
    if (!read_count (fields[0], &records->levels[level].solved)
        || !read_count (fields[1], &records->levels[level].best_ms))
      return FALSE;
  return TRUE;
}

static void
load_line (char **fields, int n_fields, gpointer progress)
{
  MkRecords records;
  MkResult result;

  if (mk_round_line_read (fields, n_fields, &result))
    mk_progress_add (progress, &result);
  else if (read_records (fields, n_fields, &records))
    mk_progress_set_records (progress, &records);
}

MkProgress *
mk_history_load (MkJournal *history, const MkStop *stop, GError **error)
{
  MkProgress *progress = mk_progress_new ();

  mk_journal_read (history, load_line, progress, stop, error);
  return progress;
}

static void
pass_round (char **fields, int n_fields, gpointer data)
{
  const Reader *reader = data;
  MkResult result;

  if (mk_round_line_read (fields, n_fields, &result))
    reader->take_round (&result, reader->data);
}

gboolean
mk_history_read (MkJournal *history, MkRoundFunc func, gpointer data, const MkStop *stop,
                 GError **error)
{
  g_return_val_if_fail (func != NULL, FALSE);
  return mk_journal_read (history, pass_round, &(Reader){ func, data }, stop, error);
}
