/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/hand-parser.h"

#include <glib/gi18n.h>

#define MAX_READINGS_SHOWN 6

typedef struct
{
  const char *start;
  gsize length;
} Word;

typedef struct
{
  const char *at;
  const char *end;
  int n_lines; /* those with a word on them */
  gboolean line_has_word;
} Scanner;

static gboolean
is_separator (const char *at)
{
  if (g_ascii_isalnum (*at))
    return FALSE;
  return g_ascii_isspace (*at)
         || g_utf8_strchr (",;、\"'“”‘’「」『』()[]{}【】〔〕♠♥♣♦♤♡♧♢", -1, g_utf8_get_char (at))
                != NULL;
}

static gboolean
next_word (Scanner *scanner, Word *word)
{
  gboolean in_comment = FALSE;

  for (; scanner->at < scanner->end; scanner->at = g_utf8_next_char (scanner->at))
    {
      if (*scanner->at == '\n' || *scanner->at == '\r')
        in_comment = scanner->line_has_word = FALSE;
      else if (*scanner->at == '#')
        in_comment = TRUE;
      else if (!in_comment && !is_separator (scanner->at))
        break;
    }
  if (scanner->at == scanner->end)
    return FALSE;

  word->start = scanner->at;
  while (scanner->at < scanner->end && *scanner->at != '#' && !is_separator (scanner->at))
    scanner->at = g_utf8_next_char (scanner->at);
  word->length = (gsize) (scanner->at - word->start);
  scanner->n_lines += !scanner->line_has_word;
  scanner->line_has_word = TRUE;
  return TRUE;
}

static gboolean
read_card (Word word, int *card, GError **error)
{
  g_autofree char *text = NULL;
  gsize n_digits = 0;

  /* The usual card, without the allocations that would take longer than solving the hand. */
  for (*card = 0; n_digits < MIN (word.length, 3) && g_ascii_isdigit (word.start[n_digits]);
       n_digits++)
    *card = *card * 10 + (word.start[n_digits] - '0');
  if (n_digits == word.length)
    return TRUE;

  text = g_strndup (word.start, word.length);
  return mk_typed_card (text, card, error);
}

static gboolean
fail_card_count (int n_cards, GError **error)
{
  g_set_error (error, MK_INPUT_ERROR,
               n_cards == 0 ? MK_INPUT_ERROR_EMPTY : MK_INPUT_ERROR_CARD_COUNT,
               _ ("A hand has %d to %d cards, not %d."), MK_MIN_CARDS, MK_MAX_CARDS, n_cards);
  return FALSE;
}

/* Appends to @readings each way to finish @hand with the cards 0 to 13 in @rest. */
static void
list_readings (const char *rest, MkHand hand, int n_cards, GArray *readings)
{
  int letter = mk_typed_card_letter ((guchar) rest[0]);

  if (rest[0] == '\0' || hand.n_cards == n_cards)
    {
      if (rest[0] == '\0' && hand.n_cards == n_cards)
        g_array_append_val (readings, hand);
      return;
    }
  hand.cards[hand.n_cards++] = letter != 0 ? letter : rest[0] - '0';
  list_readings (rest + 1, hand, n_cards, readings);
  if (rest[0] == '1' && rest[1] >= '0' && rest[1] <= '3')
    {
      hand.cards[hand.n_cards - 1] = 10 + rest[1] - '0';
      list_readings (rest + 2, hand, n_cards, readings);
    }
}

static char *
describe_readings (GArray *readings)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (readings->len, MAX_READINGS_SHOWN); i++)
    {
      g_autofree char *reading = mk_hand_to_string (&g_array_index (readings, MkHand, i));

      g_string_append_printf (text, i == 0 ? "%s" : " / %s", reading);
    }
  if (readings->len > MAX_READINGS_SHOWN)
    g_string_append (text, " / …");
  return g_string_free (text, FALSE);
}

static gboolean
read_run_together (Word word, int n_cards, MkHand *hand, GError **error)
{
  g_autofree char *text = g_strndup (word.start, word.length);
  g_autofree char *excerpt = mk_typed_excerpt (text, -1);
  g_autofree char *choices = NULL;
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (MkHand));

  if (word.length == 1 || strspn (text, "0123456789ATJQKatjqk") < word.length)
    return mk_typed_card (text, &hand->cards[0], error) && fail_card_count (1, error);

  list_readings (text, (MkHand){ 0 }, n_cards, readings);
  if (readings->len == 1)
    {
      *hand = g_array_index (readings, MkHand, 0);
      return TRUE;
    }
  choices = describe_readings (readings);
  if (readings->len == 0)
    g_set_error (error, MK_INPUT_ERROR, MK_INPUT_ERROR_CARD_COUNT,
                 _ ("“%s” does not split into %d cards. Put spaces between the cards."), excerpt,
                 n_cards);
  else
    g_set_error (error, MK_INPUT_ERROR, MK_INPUT_ERROR_AMBIGUOUS,
                 _ ("“%s” can be read in several ways: %s. Put spaces between the cards."), excerpt,
                 choices);
  return FALSE;
}

static gboolean
read_hand (Scanner scanner, int n_run_together, MkHand *hand, GError **error)
{
  Scanner ahead = scanner;
  Word first;
  Word word;
  int n_words = 0;

  if (next_word (&ahead, &first) && !next_word (&ahead, &word))
    return read_run_together (first, n_run_together, hand, error);

  for (int card; next_word (&scanner, &word); n_words++)
    {
      if (!read_card (word, &card, error))
        return FALSE;
      if (n_words < MK_MAX_CARDS)
        hand->cards[n_words] = card;
    }
  /* A column from a spreadsheet is one hand, but two rows are not. */
  if (scanner.n_lines > 1 && scanner.n_lines < n_words)
    {
      g_set_error_literal (error, MK_INPUT_ERROR, MK_INPUT_ERROR_AMBIGUOUS,
                           _ ("The text has several lines. Give one hand at a time."));
      return FALSE;
    }
  if (n_words < MK_MIN_CARDS || n_words > MK_MAX_CARDS)
    return fail_card_count (n_words, error);
  hand->n_cards = n_words;
  return TRUE;
}

gboolean
mk_hand_parse (const char *text, gssize length, int n_run_together, MkHand *hand, GError **error)
{
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  g_autofree char *folded = NULL;
  MkHand read = { 0 };

  if (size > MK_MAX_HAND_BYTES)
    {
      g_set_error (error, MK_INPUT_ERROR, MK_INPUT_ERROR_TOO_LONG,
                   _ ("The text is too long for a hand: the limit is %d bytes."),
                   MK_MAX_HAND_BYTES);
      return FALSE;
    }
  if (!g_utf8_validate_len (text, size, NULL))
    {
      g_set_error_literal (error, MK_INPUT_ERROR, MK_INPUT_ERROR_ENCODING,
                           _ ("The text is not UTF-8. Save it as UTF-8 and try again."));
      return FALSE;
    }
  /* Folding changes nothing in ASCII, and would slow a batch down. */
  if ((gsize) g_utf8_strlen (text, (gssize) size) != size)
    {
      text = folded = mk_typed_fold (text, (gssize) size);
      size = strlen (folded);
    }

  if (!read_hand ((Scanner){ .at = text, .end = text + size }, n_run_together, &read, error))
    return FALSE;
  *hand = read;
  return TRUE;
}
