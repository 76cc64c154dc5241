/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/list-numbering.h"

#include "text/pattern.h"

#include <stdlib.h>

/* How many rows must count up: from 1, and from anywhere. */
#define RUN_FROM_ONE 3
#define RUN_FROM_ANYWHERE 5

/* The number before the point that starts a line, or −1. */
static gint64
read_pointed (const GArray *lines, guint index)
{
  static MkPattern pointed = { "^ *\\d{1,3}\\.(?!0+(?!\\d))" };
  const char *text = index < lines->len ? g_array_index (lines, MkListLine, index).clean : "";

  return mk_pattern_match (&pointed, text) != NULL ? g_ascii_strtoll (text, NULL, 10) : -1;
}

void
mk_list_space_out_marks (GArray *lines)
{
  static MkPattern tight = { "(^|\\s)(\\d{1,3}\\.)(?=\\d+[ ,、])" };
  gint64 previous = -1;

  for (guint i = 0; i < lines->len; i++)
    {
      const gint64 number = read_pointed (lines, i);

      if (number > 0 && (number == previous + 1 || read_pointed (lines, i + 1) == number + 1))
        mk_pattern_replace (&tight, &g_array_index (lines, MkListLine, i).clean, "\\1\\2 ");
      previous = number >= 0 ? number : previous;
    }
}

/* The first word of a line that may be numbered, or NULL. */
static MkListWord *
get_first_number (const MkListLine *line)
{
  MkListWord *first =
      line->words != NULL && line->words->len > 0 ? mk_list_word_at (line->words, 0) : NULL;

  return first != NULL && line->header == NULL && first->kind == MK_WORD_CARD
                 && g_ascii_isdigit (*first->text.start) && mk_list_resembles_hand (line->words)
             ? first
             : NULL;
}

typedef struct
{
  int n_rows;
  int n_longer; /* with more numbers than a hand */
  int n_whole;  /* with just as many */
  int n_apart;  /* of those, with the first in a cell of its own */
  gboolean only_rises;
  gboolean counts_up;
  gboolean is_exact; /* 1, 2, 3… */
  int n_rivals;      /* rows whose last number counts them too */
} Survey;

static void
count_row (Survey *survey, const GArray *words, int n_cards)
{
  const MkListWord *word = mk_list_word_at (words, 0);
  const int count = 1
                    + mk_list_count_cards (
                        words, words->len > 1 && word[1].kind == MK_WORD_SIGN ? 2 : 1, n_cards);

  survey->n_rows++;
  survey->n_rivals +=
      word[words->len - 1].kind == MK_WORD_CARD && word[words->len - 1].card == survey->n_rows;
  survey->n_longer += count > n_cards;
  survey->n_whole += count == n_cards;
  survey->n_apart += count == n_cards && words->len > 2
                     && word[1].gap >= word[2].gap + MK_GAP_COMMA - MK_GAP_SPACE;
}

static Survey
survey_lines (const GArray *lines, int n_cards)
{
  Survey survey = { .only_rises = TRUE, .is_exact = TRUE };
  gboolean follows_heading = FALSE;
  int previous = -1;
  int run = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const MkListLine *line = &g_array_index (lines, MkListLine, i);
      const MkListWord *first = get_first_number (line);

      if (first == NULL)
        {
          follows_heading = line->words == NULL || !mk_list_resembles_hand (line->words);
          continue;
        }
      count_row (&survey, line->words, n_cards);
      run = first->card == previous + 1 ? run + 1 : 1;
      survey.only_rises &= first->card > previous || (follows_heading && first->card == 1);
      survey.counts_up |=
          run >= RUN_FROM_ANYWHERE || (first->card == RUN_FROM_ONE && run >= RUN_FROM_ONE);
      survey.is_exact &= first->card == survey.n_rows;
      previous = first->card;
      follows_heading = FALSE;
    }
  return survey;
}

MkNumbering
mk_list_find_numbering (GArray *lines, int n_cards)
{
  const Survey survey = survey_lines (lines, n_cards);

  if (survey.is_exact && survey.n_longer == 0
      && (survey.n_whole >= RUN_FROM_ANYWHERE || survey.n_apart >= 2))
    return MK_NUMBERING_POSSIBLE;
  if (!survey.only_rises || !survey.counts_up || survey.n_longer == 0
      || (survey.n_rivals == survey.n_rows && !survey.is_exact))
    return MK_NUMBERING_NONE;
  for (guint i = 0; i < lines->len; i++)
    {
      MkListWord *first = get_first_number (&g_array_index (lines, MkListLine, i));

      if (first != NULL)
        first->kind = MK_WORD_MARK;
    }
  return MK_NUMBERING_FOUND;
}
