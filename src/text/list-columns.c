/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/list-columns.h"

#include "text/cards-parser.h"

#include <string.h>

/* How many rows must count up to show a column of numbering: from 1, and from anywhere. */
#define RUN_FROM_ONE 3
#define RUN_FROM_ANYWHERE 5

/* One cell alone may be a card that was mistyped. */
#define MIN_NOTES 2

#define NO_NUMBER (-1)

int
mk_row_count_cards (const char *row)
{
  g_autoptr (GError) error = NULL;
  MkHand hand;

  if (mk_hand_parse (row, -1, MK_DEFAULT_CARDS, &hand, &error))
    return hand.n_cards;
  if (error->code != MK_INPUT_ERROR_BAD_CARD
      || mk_tokens_count (mk_span_of (row)).n_words > MK_MAX_ROW_WORDS)
    return 0;
  /* The word that is no card may be a note, beside a cell with another number of cards. */
  for (int n = MK_MAX_CARDS; n > MK_MIN_CARDS; n--)
    if (mk_hand_parse (row, -1, n, &hand, NULL))
      return hand.n_cards;
  return 0;
}

typedef struct
{
  int n_cards;
  int n_rows; /* that have so many */
} Usual;

static Usual
find_usual (const GPtrArray *rows)
{
  int n_rows_with[MK_MAX_CARDS + 1] = { 0 };
  int usual = MK_DEFAULT_CARDS;

  for (guint i = 0; i < rows->len; i++)
    n_rows_with[mk_row_count_cards (rows->pdata[i])]++;
  for (int n = MK_MAX_CARDS; n >= MK_MIN_CARDS; n--)
    if (n_rows_with[n] > n_rows_with[usual])
      usual = n;
  return (Usual){ usual, n_rows_with[usual] };
}

MkHandSize
mk_columns_find_size (const GPtrArray *rows)
{
  const Usual usual = find_usual (rows);

  return (MkHandSize){ usual.n_cards, usual.n_rows > 0 };
}

static GPtrArray *
copy_rows (const GPtrArray *rows)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add (copy, g_strdup (rows->pdata[i]));
  return copy;
}

static void
blank_out (char *row, MkSpan part)
{
  memset (row + (part.start - row), ' ', (gsize) (part.end - part.start));
}

/* Empty where @row ends before it. */
static MkSpan
get_cell (const char *row, int column)
{
  MkSpan rest = mk_span_of (row);
  MkSpan cell;

  for (int i = 0; mk_cells_next (&rest, &cell); i++)
    if (i == column)
      return cell;
  return rest;
}

static void
blank_column (GPtrArray *rows, int column)
{
  for (guint i = 0; i < rows->len; i++)
    blank_out (rows->pdata[i], get_cell (rows->pdata[i], column));
}

/* Notes */

/* 2.5, 3E+00 and #N/A are bad cards, and no notes. */
static gboolean
is_meant_as_card (MkSpan word)
{
  char *end;
  int card;

  g_ascii_strtod (word.start, &end);
  return end == word.end || *word.start == '#' || mk_card_read (word, &card, NULL);
}

/* The first cell may have a question number before its card, and any may have a target after it. */
static gboolean
holds_cards (MkSpan cell, gboolean is_first)
{
  g_autofree char *text = mk_span_dup (cell);
  MkTokens words = { .rest = { text, text + strcspn (text, "=:") } };
  gboolean are_cards = TRUE;

  for (MkSpan word; mk_tokens_next (&words, &word);)
    are_cards = (are_cards || is_first) && is_meant_as_card (word);
  return are_cards || mk_row_count_cards (text) > 0;
}

static gboolean
is_notes (const GPtrArray *rows, int column)
{
  int n_notes = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const MkSpan cell = get_cell (rows->pdata[i], column);

      if (mk_tokens_count (cell).n_words == 0)
        continue;
      if (holds_cards (cell, column == 0))
        return FALSE;
      n_notes++;
    }
  return n_notes >= MIN_NOTES;
}

static GPtrArray *
drop_notes (const GPtrArray *rows)
{
  g_autoptr (GPtrArray) without = copy_rows (rows);
  Usual usual;

  for (int column = 0; column < MK_MAX_COLUMNS; column++)
    if (is_notes (rows, column))
      blank_column (without, column);
  usual = find_usual (without);
  return usual.n_cards >= MK_DEFAULT_CARDS && usual.n_rows > find_usual (rows).n_rows
             ? g_steal_pointer (&without)
             : copy_rows (rows);
}

/* Numbering */

/* Blanks out the number that @row starts with, and returns it, or NO_NUMBER. */
static int
take_number (char *row)
{
  MkTokens words = { .rest = mk_span_of (row) };
  MkSpan first;
  int number;

  if (!mk_tokens_next (&words, &first) || !g_ascii_isdigit (*first.start)
      || !mk_card_read (first, &number, NULL))
    return NO_NUMBER;
  blank_out (row, first);
  return number;
}

/* Returns whether the numbers count up, but for a row here and there that was moved or removed. */
static gboolean
take_numbers (GPtrArray *rows)
{
  gboolean has_run = FALSE;
  guint n_following = 0;
  int previous = NO_NUMBER;
  int run = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const int number = take_number (rows->pdata[i]);
      const gboolean follows = previous != NO_NUMBER && number == previous + 1;

      n_following += follows ? 1 : 0;
      run = follows ? run + 1 : 1;
      has_run |= run >= RUN_FROM_ANYWHERE || (run >= RUN_FROM_ONE && number <= run);
      previous = number;
    }
  return has_run && 2 * n_following >= rows->len - 1;
}

static GPtrArray *
drop_numbering (const GPtrArray *rows, gboolean is_headed)
{
  g_autoptr (GPtrArray) without = copy_rows (rows);
  const gboolean counts_up = take_numbers (without);
  const Usual usual = find_usual (without);
  const gboolean leaves_hands = usual.n_rows > 0 || find_usual (rows).n_rows == 0;
  /* 1 2 3 4, 2 3 4 5 and 3 4 5 6 are three hands of four cards. */
  const gboolean could_be_cards = usual.n_cards == MK_DEFAULT_CARDS - 1 && rows->len <= MK_KING;

  return leaves_hands && (is_headed || (counts_up && !could_be_cards)) ? g_steal_pointer (&without)
                                                                       : copy_rows (rows);
}

GPtrArray *
mk_columns_keep_cards (const GPtrArray *rows, int numbering)
{
  g_autoptr (GPtrArray) noteless = drop_notes (rows);

  if (numbering <= 0)
    return drop_numbering (noteless, numbering == 0);
  blank_column (noteless, numbering);
  return g_steal_pointer (&noteless);
}
