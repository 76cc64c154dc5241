/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/list-reader.h"

#include "text/list-columns.h"
#include "text/list-headings.h"
#include "text/words.h"

#include <glib/gi18n.h>

/* Leaves room for a comment and an empty row beside every hand. */
#define MAX_ROWS (4 * MK_MAX_LIST_HANDS)

static void
clear_row (gpointer data)
{
  MkListRow *row = data;

  g_free (row->text);
  g_clear_error (&row->cause);
}

static gpointer
refuse (MkInputError code, const char *message, GError **error)
{
  g_set_error_literal (error, MK_INPUT_ERROR, (int) code, message);
  return NULL;
}

/* Rows */

/* A spreadsheet puts a cell with line ends in quotes. Returns its closing quote, or else @quote. */
static const char *
skip_quoted_cell (const char *quote)
{
  const char *at = strchr (quote + 1, '"');

  while (at != NULL && at[1] == '"')
    at = strchr (at + 2, '"');
  return at != NULL && strchr (",;\t\r\n", at[1]) != NULL ? at : quote;
}

static const char *
find_row_end (const char *row)
{
  const char *at = row;

  for (; *at != '\0' && *at != '\r' && *at != '\n'; at++)
    if (*at == '"' && (at == row || strchr (",;\t", at[-1]) != NULL))
      at = skip_quoted_cell (at);
  return at;
}

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, " \t,;\"")] == '\0';
}

/* Stops one row past MAX_ROWS. */
static GArray *
split_rows (const char *text)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (MkListRow));
  gboolean after_blank = FALSE;

  g_array_set_clear_func (rows, clear_row);
  for (int line = 1; *text != '\0' && rows->len <= MAX_ROWS;)
    {
      const char *end = find_row_end (text);
      MkListRow row = { .line = line, .text = mk_span_dup ((MkSpan){ text, end }) };
      const gboolean blank = is_blank (row.text);

      if (blank && after_blank)
        clear_row (&row);
      else
        g_array_append_val (rows, row);
      after_blank = blank;
      for (end += g_str_has_prefix (end, "\r\n") ? 2 : *end != '\0'; text < end; text++)
        line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    }
  if (after_blank)
    g_array_set_size (rows, rows->len - 1);
  return rows;
}

/* Hands */

/* The rows from the first hand on, less those that are empty. */
typedef struct
{
  GPtrArray *rows;  /* of MkListRow */
  GPtrArray *texts; /* folded */
  int numbering;    /* the column, by the header */
} Body;

static void
clear_body (Body *body)
{
  g_clear_pointer (&body->rows, g_ptr_array_unref);
  g_clear_pointer (&body->texts, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Body, clear_body)

/* The bars of a table that was typed part its cells. */
static char *
fold_row (const char *text)
{
  return strlen (text) > MK_MAX_HAND_BYTES ? g_strdup (text)
                                           : g_strdelimit (mk_typed_fold (text, -1), "|", '\t');
}

/* A rule such as ----- is empty too. */
static gboolean
has_content (const char *folded)
{
  return folded[strspn (folded, " \t-=_*:`")] != '\0'
         && mk_tokens_count (mk_span_of (folded)).n_words > 0;
}

static gboolean
starts_body (const char *folded)
{
  return strlen (folded) > MK_MAX_HAND_BYTES || mk_row_count_cards (folded) > 0
         || mk_row_resembles_hand (folded);
}

/* Stops one row past MK_MAX_LIST_HANDS. */
static Body
find_body (GArray *rows)
{
  Body body = { g_ptr_array_new (), g_ptr_array_new_with_free_func (g_free), MK_NO_COLUMN };

  for (guint i = 0; i < rows->len && body.rows->len <= MK_MAX_LIST_HANDS; i++)
    {
      MkListRow *row = &g_array_index (rows, MkListRow, i);
      g_autofree char *folded = fold_row (row->text);

      if (has_content (folded) && (body.rows->len > 0 || starts_body (folded)))
        {
          g_ptr_array_add (body.rows, row);
          g_ptr_array_add (body.texts, g_steal_pointer (&folded));
        }
      else if (body.rows->len == 0)
        mk_row_find_numbering (folded, &body.numbering);
    }
  return body;
}

static void
read_row (MkListRow *row, const char *text, MkHandSize size)
{
  MkWrittenHand written;

  if (mk_hand_read (text, -1, size, &written, &row->cause))
    {
      if (written.hand.n_cards == size.n_cards)
        mk_written_hand_apply (&written, &row->puzzle, &row->cause);
      else
        g_set_error (&row->cause, MK_INPUT_ERROR, MK_INPUT_ERROR_CARD_COUNT,
                     _ ("This row has %d cards, and most have %d. Look for an empty or an extra "
                        "cell."),
                     written.hand.n_cards, size.n_cards);
    }
  /* A number that was filled in ahead of its hand */
  if (g_error_matches (row->cause, MK_INPUT_ERROR, MK_INPUT_ERROR_EMPTY))
    g_clear_error (&row->cause);
  else
    row->kind = row->cause == NULL ? MK_ROW_HAND : MK_ROW_BAD;
}

static void
read_body (const Body *body, MkPuzzle defaults)
{
  g_autoptr (GPtrArray) texts = mk_columns_keep_cards (body->texts, body->numbering);
  const MkHandSize size = mk_columns_find_size (texts);

  for (guint i = 0; i < texts->len; i++)
    {
      MkListRow *row = body->rows->pdata[i];

      row->puzzle = defaults;
      read_row (row, texts->pdata[i], size);
    }
}

static gboolean
has_hands (const GArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    if (g_array_index (rows, MkListRow, i).kind != MK_ROW_SKIPPED)
      return TRUE;
  return FALSE;
}

/* A workbook is a ZIP or an OLE file. Those and UTF-16 are full of NULs, which text has none of. */
static gboolean
is_plain_text (const char *bytes, gsize length)
{
  return memchr (bytes, '\0', length) == NULL && (length < 4 || memcmp (bytes, "PK\3\4", 4) != 0);
}

GArray *
mk_list_read (const char *bytes, gssize length, int target, const MkRules *rules, GError **error)
{
  g_autofree char *text = NULL;
  g_autofree char *too_many = NULL;
  g_autoptr (GArray) rows = NULL;
  g_auto (Body) body = { 0 };
  gsize n_bytes;

  g_return_val_if_fail ((bytes != NULL || length == 0) && rules != NULL, NULL);
  g_return_val_if_fail (ABS (target) <= MK_MAX_TARGET, NULL);

  bytes = length == 0 ? "" : bytes;
  n_bytes = length < 0 ? strlen (bytes) : (gsize) length;
  if (!is_plain_text (bytes, MIN (n_bytes, MK_MAX_LIST_BYTES)))
    return refuse (MK_INPUT_ERROR_ENCODING,
                   _ ("This is a workbook, or text that is not UTF-8. Copy the cells and paste "
                      "them, or save them as CSV."),
                   error);
  if (n_bytes > MK_MAX_LIST_BYTES)
    return refuse (MK_INPUT_ERROR_TOO_LONG, _ ("The list is too large: the limit is 1 MB."), error);

  text = g_utf8_make_valid (bytes, (gssize) n_bytes);
  rows = split_rows (g_str_has_prefix (text, "\uFEFF") ? g_utf8_next_char (text) : text);
  if (rows->len <= MAX_ROWS)
    body = find_body (rows);
  if (body.rows == NULL || body.rows->len > MK_MAX_LIST_HANDS)
    {
      too_many =
          g_strdup_printf (_ ("The list is too long: the limit is %d hands."), MK_MAX_LIST_HANDS);
      return refuse (MK_INPUT_ERROR_TOO_LONG, too_many, error);
    }

  read_body (&body, (MkPuzzle){ .target = target, .rules = *rules });
  if (!has_hands (rows))
    return refuse (MK_INPUT_ERROR_EMPTY,
                   _ ("The list has no hands. Write one on each line, such as 3 3 8 8."), error);
  return g_steal_pointer (&rows);
}

GArray *
mk_list_get_puzzles (const GArray *rows, GError **error)
{
  g_autoptr (GArray) puzzles = NULL;

  g_return_val_if_fail (rows != NULL, NULL);
  puzzles = g_array_new (FALSE, FALSE, sizeof (MkPuzzle));
  for (guint i = 0; i < rows->len; i++)
    {
      const MkListRow *row = &g_array_index (rows, MkListRow, i);

      if (row->kind == MK_ROW_HAND)
        g_array_append_val (puzzles, row->puzzle);
      else if (row->kind == MK_ROW_BAD)
        {
          g_set_error (error, row->cause->domain, row->cause->code, _ ("Row %d: %s"), row->line,
                       row->cause->message);
          return NULL;
        }
    }
  return g_steal_pointer (&puzzles);
}
