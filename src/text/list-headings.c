/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/list-headings.h"

#include "text/cards-parser.h"
#include "text/list-columns.h"
#include "text/pattern.h"

/* So many numbers with no prose between them are a hand, whatever notes it has. */
#define TELLING_RUN 3

typedef enum
{
  WORD_NUMBER, /* a card, or a slip for one or more: 3, 8o, 3.3.8.8, #N/A */
  WORD_PROSE,  /* Homework, 24点, 2026-09-01 */
  WORD_OTHER,  /* X, n1, ? */
} WordKind;

static MkPattern date_or_time = { "^20\\d\\d\\D|\\D20\\d\\d$|^\\d\\d?:\\d\\d" };
static MkPattern joined_cards = { "^-?\\d+(\\D+\\d+){2}|^[\\dAJQK]{4,}.?$" };
/* Two Latin letters, one of another script, or what was saved in another encoding */
static MkPattern prose = { "[a-z]{2}|[^[:^alpha:]a-z]|\\x{FFFD}" };
static MkPattern starts_with_digit = { "^\\W*\\d" };
static MkPattern name_of_numbering = { "^[ \"]*(#|no\\.?|nr\\.?|id|[序题題编編][号號])[ \"]*$" };

static WordKind
classify (MkSpan span)
{
  g_autofree char *word = mk_span_dup (span);
  int card;

  if (*word == '#' || mk_card_read (span, &card, NULL))
    return WORD_NUMBER;
  if (mk_pattern_match (&date_or_time, word) != NULL)
    return WORD_PROSE;
  if (mk_pattern_match (&joined_cards, word) != NULL)
    return WORD_NUMBER;
  if (mk_pattern_match (&prose, word) != NULL)
    return WORD_PROSE;
  return mk_pattern_match (&starts_with_digit, word) != NULL ? WORD_NUMBER : WORD_OTHER;
}

gboolean
mk_row_resembles_hand (const char *row)
{
  MkTokens words = { .rest = mk_span_of (row) };
  gboolean has_prose = FALSE;
  int n_numbers = 0;
  int run = 0;

  for (MkSpan word;
       run < TELLING_RUN && words.n_words < MK_MAX_ROW_WORDS && mk_tokens_next (&words, &word);)
    {
      const WordKind kind = classify (word);

      has_prose |= kind == WORD_PROSE;
      n_numbers += kind == WORD_NUMBER;
      run = kind == WORD_PROSE ? 0 : run + (kind == WORD_NUMBER);
    }
  return run == TELLING_RUN || (n_numbers > 0 && 2 * n_numbers >= words.n_words + has_prose);
}

void
mk_row_find_numbering (const char *row, int *column)
{
  g_auto (GStrv) names = g_strsplit_set (row, ",;\t", MK_MAX_COLUMNS + 1);

  /* One name alone is a title. */
  for (int i = 0; g_strv_length (names) > 1 && names[i] != NULL; i++)
    if (mk_pattern_match (&name_of_numbering, names[i]) != NULL)
      *column = i;
}
