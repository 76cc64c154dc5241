/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/list-reader.h"

#include "text/cards-parser.h"
#include "text/list-headings.h"

#include <glib/gi18n.h>

/* Leaves room for a comment and an empty row beside every hand. */
#define MAX_ROWS (4 * MK_MAX_LIST_HANDS)

/* How many rows must count up to show a column of numbering: from 1, and from anywhere. */
#define RUN_FROM_ONE 3
#define RUN_FROM_ANYWHERE 5

#define NO_NUMBER (-1)

/* A row that should be a hand. */
typedef struct
{
  MkListRow *row;
  char *folded;
  int number;               /* its first word, if that could be numbering */
  const char *after_number; /* in @folded */
} Entry;

static void
clear_row (gpointer data)
{
  MkListRow *row = data;

  g_free (row->text);
  g_clear_error (&row->cause);
}

static void
clear_entry (gpointer data)
{
  g_free (((Entry *) data)->folded);
}

static gpointer
refuse (MkInputError code, const char *message, GError **error)
{
  g_set_error_literal (error, MK_INPUT_ERROR, code, message);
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

/* How many cards @text has, or 0 if it is no hand. */
static int
count_cards (const char *text)
{
  g_autoptr (GError) error = NULL;
  MkHand hand;

  if (mk_hand_parse (text, -1, MK_DEFAULT_CARDS, &hand, &error))
    return hand.n_cards;
  /* The word that is no card may be a note, beside a cell with another number of cards. */
  for (int n = MK_MAX_CARDS; n > MK_MIN_CARDS && error->code == MK_INPUT_ERROR_BAD_CARD; n--)
    if (mk_hand_parse (text, -1, n, &hand, NULL))
      return hand.n_cards;
  return 0;
}

static Entry
make_entry (MkListRow *row, char *folded)
{
  MkWords words = { .rest = mk_span_of (folded) };
  Entry entry = { row, folded, NO_NUMBER, folded };
  MkSpan first;
  int number;

  if (mk_words_next (&words, &first) && g_ascii_isdigit (*first.start)
      && mk_card_read (first, &number, NULL))
    {
      entry.number = number;
      entry.after_number = first.end + (*first.end == '"');
    }
  return entry;
}

/* The rows from the first hand on, less those that are empty. */
static GArray *
find_entries (GArray *rows, gboolean *has_numbering_header)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (entries, clear_entry);
  for (guint i = 0; i < rows->len && entries->len <= MK_MAX_LIST_HANDS; i++)
    {
      MkListRow *row = &g_array_index (rows, MkListRow, i);
      const gboolean is_too_long = strlen (row->text) > MK_MAX_HAND_BYTES;
      g_autofree char *folded = is_too_long ? g_strdup (row->text) : mk_typed_fold (row->text, -1);

      if (mk_words_count (mk_span_of (folded)).n_words > 0
          && (entries->len > 0 || is_too_long || count_cards (folded) > 0
              || mk_row_resembles_hand (folded)))
        {
          const Entry entry = make_entry (row, g_steal_pointer (&folded));

          g_array_append_val (entries, entry);
        }
      else if (entries->len == 0 && !is_blank (folded))
        *has_numbering_header = mk_row_heads_numbering (folded);
    }
  return entries;
}

/* What the whole list shows */

static const char *
get_cards_text (const Entry *entry, gboolean numbered)
{
  return numbered ? entry->after_number : entry->folded;
}

/* The number of cards that most rows have, which is certain once one row plainly has it. */
static MkHandSize
find_usual_size (const GArray *entries, gboolean numbered)
{
  int n_rows_with[MK_MAX_CARDS + 1] = { 0 };
  int usual = MK_DEFAULT_CARDS;

  for (guint i = 0; i < entries->len; i++)
    n_rows_with[count_cards (get_cards_text (&g_array_index (entries, Entry, i), numbered))]++;
  for (int n = MK_MAX_CARDS; n >= MK_MIN_CARDS; n--)
    if (n_rows_with[n] > n_rows_with[usual])
      usual = n;
  return (MkHandSize){ usual, n_rows_with[usual] > 0 };
}

/* Whether the first column counts up, but for a row here and there that was moved or taken out. */
static gboolean
counts_up (const GArray *entries)
{
  gboolean has_run = FALSE;
  guint n_following = 0;
  int previous = NO_NUMBER;
  int run = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      const int number = g_array_index (entries, Entry, i).number;
      const gboolean follows = previous != NO_NUMBER && number == previous + 1;

      n_following += follows ? 1 : 0;
      run = follows ? run + 1 : 1;
      has_run |= run >= RUN_FROM_ANYWHERE || (run >= RUN_FROM_ONE && number <= run);
      previous = number;
    }
  return has_run && 2 * n_following >= entries->len - 1;
}

static gboolean
is_numbered (const GArray *entries, gboolean has_numbering_header)
{
  const MkHandSize without = find_usual_size (entries, TRUE);

  if (!without.is_certain && find_usual_size (entries, FALSE).is_certain)
    return FALSE;
  /* 1 2 3 4, 2 3 4 5, 3 4 5 6 are three hands of four cards. */
  if (without.n_cards == MK_DEFAULT_CARDS - 1 && entries->len <= MK_KING)
    return has_numbering_header;
  return has_numbering_header || counts_up (entries);
}

static void
read_entry (const Entry *entry, gboolean numbered, MkHandSize size)
{
  MkListRow *row = entry->row;
  MkWrittenHand written;

  if (mk_hand_read (get_cards_text (entry, numbered), -1, size, &written, &row->cause))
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
  g_autoptr (GArray) entries = NULL;
  gboolean has_numbering_header = FALSE;
  gboolean numbered;
  MkHandSize size;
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
  entries = rows->len <= MAX_ROWS ? find_entries (rows, &has_numbering_header) : NULL;
  if (entries == NULL || entries->len > MK_MAX_LIST_HANDS)
    {
      too_many =
          g_strdup_printf (_ ("The list is too long: the limit is %d hands."), MK_MAX_LIST_HANDS);
      return refuse (MK_INPUT_ERROR_TOO_LONG, too_many, error);
    }

  numbered = is_numbered (entries, has_numbering_header);
  size = find_usual_size (entries, numbered);
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      entry->row->puzzle = (MkPuzzle){ .target = target, .rules = *rules };
      read_entry (entry, numbered, size);
    }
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
