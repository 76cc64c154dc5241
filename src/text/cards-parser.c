/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/cards-parser.h"

#include <glib/gi18n.h>

#define MAX_READINGS_SHOWN 6

/* Two would make cards of 1/2 and of 3-8. */
#define MIN_MARKED_CARDS 3

gboolean
mk_card_read (MkSpan word, int *card, GError **error)
{
  if (mk_typed_plain_card (word.start, word.end, card) == word.end)
    return TRUE;
  g_autofree char *text = mk_span_dup (word);
  return mk_typed_card (text, card, error);
}

gboolean
mk_hand_fail_size (int n_cards, GError **error)
{
  return mk_input_fail (error, n_cards == 0 ? MK_INPUT_ERROR_EMPTY : MK_INPUT_ERROR_CARD_COUNT,
                        _ ("A hand has %d to %d cards, not %d."), MK_MIN_CARDS, MK_MAX_CARDS,
                        n_cards);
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
read_run_together (MkSpan word, int n_cards, MkHand *hand, GError **error)
{
  g_autofree char *text = mk_span_dup (word);
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (MkHand));

  if (text[1] == '\0' || text[strspn (text, "0123456789ATJQKatjqk")] != '\0')
    return mk_typed_card (text, &hand->cards[0], error) && mk_hand_fail_size (1, error);

  list_readings (text, (MkHand){ 0 }, n_cards, readings);
  if (readings->len == 1)
    {
      *hand = g_array_index (readings, MkHand, 0);
      return TRUE;
    }
  g_autofree char *excerpt = mk_typed_excerpt (text, -1);
  g_autofree char *choices = describe_readings (readings);
  if (readings->len == 0)
    mk_input_fail (error, MK_INPUT_ERROR_CARD_COUNT,
                   _ ("“%s” does not split into %d cards. Put spaces between the cards."), excerpt,
                   n_cards);
  else
    mk_input_fail (error, MK_INPUT_ERROR_AMBIGUOUS,
                   _ ("“%s” can be read in several ways: %s. Put spaces between the cards."),
                   excerpt, choices);
  return FALSE;
}

static gboolean
is_sign (const char *dash, MkSpan text)
{
  return dash == text.start
         || (dash + 1 < text.end && dash[1] != ' ' && strchr (" ([{\"'", dash[-1]) != NULL);
}

/* Whether there is one word between each @mark and the next. */
static gboolean
is_parted_by (MkSpan text, char mark)
{
  const char *piece = text.start;
  int n_pieces = 0;

  /* The bars at the ends of a table's row */
  if (mark == '|' && text.end - text.start > 1 && *piece == '|' && text.end[-1] == '|')
    text = (MkSpan){ ++piece, text.end - 1 };
  for (const char *at = piece; at <= text.end; at++)
    if (at == text.end || *at == mark)
      {
        if (mk_tokens_count ((MkSpan){ piece, at }).n_words != 1
            || (mark == '-' && at < text.end && is_sign (at, text)))
          return FALSE;
        piece = at + 1;
        n_pieces++;
      }
  return n_pieces >= MIN_MARKED_CARDS;
}

/* The character that is the only separator in 3-3-8-8, 3|3|8|8 or 3/3/8/8; otherwise 0. */
static char
find_mark (MkSpan text)
{
  if (!mk_span_has (text, "|/-"))
    return 0;
  text = mk_tokens_trim (text);
  if (mk_span_has (text, ",;\t\r\n#") || g_strstr_len (text.start, text.end - text.start, "、"))
    return 0;
  for (const char *mark = "|/-"; *mark != '\0'; mark++)
    if (is_parted_by (text, *mark))
      return *mark;
  return 0;
}

static gboolean
read_cards (MkSpan text, int n_run_together, MkWrittenHand *written, GError **error)
{
  MkTokens words = { .rest = text, .mark = find_mark (text) };
  MkTokens ahead = words;
  MkSpan first;
  MkSpan word;

  if (n_run_together > 0 && mk_tokens_next (&ahead, &first) && !mk_tokens_next (&ahead, &word))
    return read_run_together (first, n_run_together, &written->hand, error);

  for (int card; mk_tokens_next (&words, &word);)
    {
      if (!mk_card_read (word, &card, error))
        {
          written->bad_card = words.n_words <= MK_MAX_CARDS ? words.n_words - 1 : MK_NO_CARD;
          return FALSE;
        }
      if (words.n_words <= MK_MAX_CARDS)
        written->hand.cards[words.n_words - 1] = card;
    }
  /* A column from a spreadsheet is one hand, but two rows are not. */
  if (words.n_lines > 1 && words.n_lines < words.n_words)
    return mk_input_fail (error, MK_INPUT_ERROR_AMBIGUOUS,
                          _ ("The text has several lines. Give one hand at a time."));
  if (words.n_groups > 1)
    return mk_input_fail (error, MK_INPUT_ERROR_AMBIGUOUS,
                          _ ("The line has several hands. Give one hand at a time."));
  if (words.n_words < MK_MIN_CARDS || words.n_words > MK_MAX_CARDS)
    return mk_hand_fail_size (words.n_words, error);
  written->hand.n_cards = words.n_words;
  return TRUE;
}

/* The first = or : that comes after a word, or NULL. */
static const char *
find_target_sign (MkSpan text)
{
  MkTokens words = { .rest = text };

  if (!mk_span_has (text, "=:"))
    return NULL;
  for (MkSpan word; mk_tokens_next (&words, &word);)
    for (const char *at = word.start; at < word.end; at++)
      if (*at == '=' || *at == ':')
        return words.n_words > 1 || at > word.start ? at : NULL;
  return NULL;
}

static gboolean
read_target (const char *sign, const char *end, MkWrittenHand *written, GError **error)
{
  g_autofree char *text = mk_span_dup (mk_tokens_trim ((MkSpan){ sign + 1, end }));
  const char *digits = text + (*text == '-');
  const gboolean is_number = *digits != '\0' && digits[strspn (digits, "0123456789")] == '\0';
  gint64 target;

  if (!mk_typed_number (text, -MK_MAX_TARGET, MK_MAX_TARGET, &target, NULL))
    return mk_input_fail (error, is_number ? MK_INPUT_ERROR_OUT_OF_RANGE : MK_INPUT_ERROR_BAD_CARD,
                          _ ("After “%c”, write only the target: a whole number from %d to %d."),
                          *sign, -MK_MAX_TARGET, MK_MAX_TARGET);
  written->has_target = TRUE;
  written->target = (int) target;
  return TRUE;
}

gboolean
mk_cards_read (MkSpan text, int n_run_together, MkWrittenHand *written, GError **error)
{
  const char *sign = find_target_sign (text);

  *written = (MkWrittenHand){ .bad_card = MK_NO_CARD };
  if (sign == NULL)
    return read_cards (text, n_run_together, written, error);
  return read_target (sign, text.end, written, error)
         && read_cards ((MkSpan){ text.start, sign }, n_run_together, written, error);
}
