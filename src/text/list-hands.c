/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/list-hands.h"

#include "text/answer-parser.h"
#include "text/cards-parser.h"

#include <glib/gi18n.h>

/* So many words in a row, two of them numbers, are a hand whatever prose is around them. */
#define TELLING_RUN 3
/* Beside a cell that is a hand of the size that was asked for. */
#define MOST_STRAY_CARDS 2

/* Cards and slips, with nothing else between them. */
typedef struct
{
  const MkListWord *at;
  int count;
  gboolean ends_in_prose; /* to which its last number may belong, as in "5 points" */
} Run;

static Run
get_run (const GArray *words, guint index)
{
  Run run = { mk_list_word_at (words, index) };

  while (index + (guint) run.count < words->len && run.at[run.count].kind <= MK_WORD_SLIP)
    run.count++;
  run.ends_in_prose = index + (guint) run.count < words->len
                      && run.at[run.count].kind == MK_WORD_PROSE
                      && run.at[run.count].gap <= MK_GAP_SPACE
                      && g_unichar_isalpha (g_utf8_get_char (run.at[run.count].text.start));
  return run;
}

static gboolean
is_number (const MkListWord *word)
{
  return word->kind <= MK_WORD_JOINED
         || (word->kind == MK_WORD_SLIP && mk_span_has (word->text, "0123456789#"));
}

static gboolean
is_telling (Run run)
{
  int n_numbers = 0;

  for (int i = 0; i < run.count; i++)
    {
      if (run.at[i].kind == MK_WORD_JOINED)
        return TRUE;
      n_numbers += is_number (&run.at[i]);
    }
  return run.count >= TELLING_RUN && n_numbers >= 2;
}

static gboolean
has_telling_run (const GArray *words)
{
  for (guint i = 0; i < words->len; i += (guint) get_run (words, i).count + 1)
    if (is_telling (get_run (words, i)))
      return TRUE;
  return FALSE;
}

gboolean
mk_list_resembles_hand (const GArray *words)
{
  int balance = 0;
  gboolean has_prose = FALSE;
  gboolean has_number = FALSE;

  for (guint i = 0; i < words->len; i++)
    {
      const MkListWord *word = mk_list_word_at (words, i);

      has_prose |= word->kind == MK_WORD_PROSE || word->kind == MK_WORD_AIM;
      has_number |= is_number (word);
      if (word->kind != MK_WORD_MARK)
        balance += is_number (word) ? 1 : -1;
    }
  return has_telling_run (words) || (has_number && balance >= has_prose);
}

static void
leave_out (const MkHandFinder *finder, const MkListWord *word)
{
  if (!mk_span_has (word->text, "0123456789"))
    return;
  g_string_append (finder->unused, finder->unused->len > 0 ? " " : "");
  g_string_append_len (finder->unused, word->text.start, word->text.end - word->text.start);
}

static gboolean
take_hand (const MkHandFinder *finder, Run run, GError **error)
{
  MkWrittenHand written = { { run.count } };

  if (run.count == 1 && !mk_cards_read (run.at->text, finder->size.n_cards, &written, error))
    return FALSE;
  for (int i = 0; i < run.count && run.count > 1; i++)
    written.hand.cards[i] = run.at[i].card;
  g_array_append_val (finder->hands, written);
  return TRUE;
}

/* How many words from @start on are a whole hand that is set apart from the rest of @run, or 0. */
static int
measure_hand (Run run, int start, int n_cards)
{
  const int end = start + n_cards;
  int least = G_MAXINT;
  int most = 0;

  if (run.at[start].kind == MK_WORD_JOINED)
    return 1;
  if (end > run.count)
    return 0;
  for (int i = start; i < end; i++)
    {
      if (run.at[i].kind != MK_WORD_CARD)
        return 0;
      least = i > start ? MIN (least, run.at[i].gap) : least;
      most = i > start ? MAX (most, run.at[i].gap) : most;
    }
  const int before = start > 0 ? run.at[start].gap : G_MAXINT;
  const int after = end < run.count ? run.at[end].gap : G_MAXINT;
  /* 3,3,8,8 1,5,5,5 */
  if (least >= MK_GAP_COMMA && most < 2 * MK_GAP_COMMA)
    return (before > most || before < MK_GAP_COMMA) && (after > most || after < MK_GAP_COMMA)
               ? n_cards
               : 0;
  return MIN (before, after) > most ? n_cards : 0;
}

static gboolean
fail_too_many (const MkHandFinder *finder, int count, GError **error)
{
  const int n_cards = finder->size.n_cards;

  if (count > MK_MAX_CARDS)
    mk_input_fail (
        error, MK_INPUT_ERROR_AMBIGUOUS,
        _ ("This row has %d numbers, and a hand has %d. Put each hand on a row of its own."), count,
        n_cards);
  else if (finder->has_options)
    mk_input_fail (
        error, MK_INPUT_ERROR_AMBIGUOUS,
        _ ("This row is ambiguous: it has %1$d numbers, and a hand has %2$d. If all are cards, use --cards %1$d. If not, add a header that names the columns."),
        count, n_cards);
  else
    mk_input_fail (
        error, MK_INPUT_ERROR_AMBIGUOUS,
        _ ("This row has %1$d numbers, and a hand has %2$d. If all are cards, choose %1$d cards. If not, add a header that names the columns."),
        count, n_cards);
  return FALSE;
}

/* For a run that is not made of whole hands. */
static gboolean
read_as_one_hand (const MkHandFinder *finder, Run run, GError **error)
{
  gboolean has_cells = run.ends_in_prose;
  int card;

  for (int i = 0; i < run.count && run.count > 1; i++)
    {
      if (run.at[i].kind != MK_WORD_CARD)
        return mk_card_read (run.at[i].text, &card, error);
      has_cells |= i > 0 && run.at[i].gap > MK_GAP_SPACE;
    }
  if (run.count > MK_MAX_CARDS
      || (run.count > finder->size.n_cards && has_cells && !finder->is_hand_cell))
    return fail_too_many (finder, run.count, error);
  return take_hand (finder, run, error);
}

static gboolean
read_run (const MkHandFinder *finder, Run run, GError **error)
{
  const int n_cards = finder->size.n_cards;
  int n_hands = 0;
  int n_stray_cards = 0;
  gboolean has_near_stray = FALSE;

  for (int i = 0, length; i < run.count; i += MAX (length, 1))
    {
      length = measure_hand (run, i, n_cards);
      n_hands += length > 0;
      n_stray_cards += length == 0 && run.at[i].kind == MK_WORD_CARD;
      has_near_stray |= length == 0
                        && ((i > 0 && run.at[i].gap <= MK_GAP_SPACE)
                            || (i + 1 < run.count && run.at[i + 1].gap <= MK_GAP_SPACE));
    }
  if (n_hands == 0 || has_near_stray
      || n_stray_cards > (finder->size.is_certain && n_hands == 1 ? MOST_STRAY_CARDS : 0))
    return read_as_one_hand (finder, run, error);

  for (int i = 0, length; i < run.count; i += MAX (length, 1))
    {
      length = measure_hand (run, i, n_cards);
      if (length == 0)
        leave_out (finder, &run.at[i]);
      else if (!take_hand (finder, (Run){ &run.at[i], length }, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_target (const MkListWord *word, MkWrittenHand *written, GError **error)
{
  g_autofree char *text = mk_span_dup (word->text);
  gint64 target = word->card;

  if (word->kind != MK_WORD_CARD
      && !mk_typed_number (text, -MK_MAX_TARGET, MK_MAX_TARGET, &target, error))
    return FALSE;
  if (written->has_target && written->target != target)
    return mk_input_fail (error, MK_INPUT_ERROR_AMBIGUOUS, _ ("The target could be %d or %d."),
                          written->target, (int) target);
  written->has_target = TRUE;
  written->target = (int) target;
  return TRUE;
}

/* Whether the word at @index is a target, going by the one before it. */
static gboolean
is_target (const GArray *words, guint index, int n_cards, gboolean follows_hand)
{
  const MkListWord *word = mk_list_word_at (words, index);
  g_autofree char *text = mk_span_dup (word->text);
  const gboolean is_numeric =
      text[strspn (text, "+-0123456789.")] == '\0' && word->kind != MK_WORD_MARK;
  const gboolean is_alone = mk_list_count_cards (words, index + 1, n_cards) % n_cards == 0;

  if (index == 0 || word[-1].kind < MK_WORD_SIGN || word->kind >= MK_WORD_MARK)
    return FALSE;
  if (word[-1].kind == MK_WORD_AIM)
    return is_numeric && is_alone;
  if (*word[-1].text.start == ':')
    return is_numeric && is_alone && follows_hand && (word[-2].kind <= MK_WORD_JOINED);
  /* After =, anything but an answer was meant as one. */
  return follows_hand
         && (is_numeric ? mk_list_count_cards (words, index, n_cards) % n_cards != 0
                              || word->kind != MK_WORD_CARD
                        : !(mk_span_has (word->text, "+-*/^") || strstr (text, "×") != NULL
                            || strstr (text, "÷") != NULL
                            || mk_answer_claims_no_solution (word->text.start)));
}

gboolean
mk_list_find_hands (const MkHandFinder *finder, const GArray *words, GError **error)
{
  const gboolean is_sentence = has_telling_run (words);
  guint first = finder->hands->len; /* of this question */
  MkWrittenHand ahead = { 0 };      /* the target in "Make 36 from …" */

  for (guint i = 0; i < words->len; i++)
    {
      const Run run = get_run (words, i);
      const guint n_hands = finder->hands->len;

      if (is_target (words, i, finder->size.n_cards, n_hands > first))
        {
          if (!read_target (run.at,
                            n_hands > first
                                ? &g_array_index (finder->hands, MkWrittenHand, n_hands - 1)
                                : &ahead,
                            error))
            return FALSE;
        }
      else if (run.at->kind == MK_WORD_MARK)
        first = n_hands;
      else if (run.count == 0 && strchr ("#(", *run.at->text.start) != NULL)
        leave_out (finder, run.at);
      else if (run.count > 0 && is_sentence && !is_telling (run))
        {
          /* "36: 2 3 4 6" may start with a target, or with a question's number. */
          if (i == 0 && run.count == 1 && run.at[1].kind == MK_WORD_SIGN && is_number (run.at))
            return fail_too_many (finder, mk_list_count_cards (words, 2, finder->size.n_cards) + 1,
                                  error);
          leave_out (finder, run.at);
        }
      else if (run.count > 0 && !is_sentence && n_hands > first && run.at[-1].kind == MK_WORD_PROSE)
        return mk_card_read (run.at[-1].text, &ahead.target, error);
      else if (run.count > 0)
        {
          if (!read_run (finder, run, error))
            return FALSE;
          i += (guint) run.count - 1;
        }
      for (guint k = n_hands; k < finder->hands->len; k++)
        {
          g_array_index (finder->hands, MkWrittenHand, k).has_target = ahead.has_target;
          g_array_index (finder->hands, MkWrittenHand, k).target = ahead.target;
        }
      if (finder->hands->len > n_hands)
        ahead.has_target = FALSE;
    }
  return TRUE;
}
