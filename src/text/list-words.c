/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/list-words.h"

#include "text/cards-parser.h"
#include "text/pattern.h"

#include <string.h>

#define CARD "(?:\\d{1,3}|[ATJQK](?![a-z]))"
#define RED "[♥♦♡♢]"
#define SUIT "[♠♣♤♧♥♦♡♢]"
#define OPERAND "[(\\[{]{0,8}-?" CARD "[²³]?[)\\]}]{0,8}"
#define OPERATION "(?:(?:[-+*×x÷/^·]| [-+*×x÷/^·] )" OPERAND ")"
#define EQUALS "(?: ?= ?" OPERAND "\\d*" OPERATION "*+)"

/* The groups of the pattern below. The first that matches wins. */
enum
{
  ERROR_CELL = 1,
  MARK,
  ASIDE,
  AIM,
  GAP,
  SIGN,
  WORD,
  LETTER
};

static MkPattern next_word = {
  "(#(?:N/A|[A-Z/0]+[!?]))"
  "|([①-⓿❶-➓㈠-㈩㉑-㉟㊱-㊿]|第[\\d 一二三四五六七八九十百]+[题題组組关關])"
  /* A comment, a note, a date, a time, what the court cards count as, or an answer */
  "|(#(?!\\d).*|\\(\\d+ ?(?:\\p{Han}|[a-z]{2})[^()\\d]*\\)"
  "|(?:\\d\\d?[-/.]){0,2}20\\d\\d(?:[-/.年]\\d\\d?){0,2}(?!\\d)"
  "|(?<!\\d[ ,、\\t])\\d\\d?:\\d\\d(?![\\d ,])"
  "|(?:A\\W{1,3})?J\\W{1,3}Q\\W{1,3}K\\P{L}{0,3}\\p{L}\\D{0,20}(?:1\\D{1,5})?11\\D{1,5}12\\D{1,5}13"
  "|" OPERAND OPERATION "(?:" OPERATION "++" EQUALS "*+|" EQUALS "++))"
  "|((?:(?:makes?|making|get|reach|equals?|target|goal|obtain|total)(?: of| is| to)?"
  "|算[出成得]?|得[到出]?|等[于於]|[凑湊][成出]?|目[标標][数數值]?|[结結]果)[是为為]?[ :=]*"
  "(?=\\(?-?\\d))"
  "|(^ *[-+*>o](?=\\s)|[-*~]{2,}|={2,}|- (?=\\p{L}{2})|and(?![a-z])|\\((?=-)|(?<=-\\d|-\\w\\d)\\)"
  "|[\\s,;、&和与與及\"'“”‘’「」『』()\\[\\]{}【】〔〕_.。!?#`•·‣⁃∙\\p{Co}]|(?!→|\\x{FFFD})\\p{So})"
  "|(=>?|->|[:→])"
  "|([-+]?[\\d\\p{Latin}]++(?:[-+./]\\d+|['’][a-z]+)*+%?)"
  "|([\\p{L}\\p{M}\\x{FFFD}])"
  "|."
};

static gboolean
append_unchained (const GMatchInfo *match, GString *text, gpointer data)
{
  g_autofree char *chain = g_match_info_fetch (match, 0);

  g_string_append (text, g_strdelimit (chain, "-/", ' '));
  return FALSE;
}

static void
spell_suits (char **text, gboolean red_is_negative)
{
  static MkPattern black = { "黑桃|梅花|草花|(?:\\bof )?\\b(?:spade|club)s?\\b" };
  static MkPattern red = { "[红紅][桃心]|方[块塊片]|(?:\\bof )?\\b(?:heart|diamond)s?\\b" };
  static MkPattern ends_in_suit = { CARD " ?" SUIT "(?! ?-?" CARD ")(?!.*" SUIT ")" };
  static MkPattern red_after = { "-?(" CARD ") ?" RED };
  static MkPattern red_before = { RED " ?-?(" CARD ")" };

  mk_pattern_replace (&black, text, "♠");
  mk_pattern_replace (&red, text, "♥");
  if (red_is_negative)
    mk_pattern_replace (mk_pattern_match (&ends_in_suit, *text) != NULL ? &red_after : &red_before,
                        text, "♥-\\1");
}

char *
mk_list_clean (const char *row, gboolean red_is_negative)
{
  static MkPattern wide_point = { "((?:^|[\\s;；。])\\d+)．(?![0０])" };
  static MkPattern wide_space = { "\\x{3000}" };
  static MkPattern decimal_comma = { "(^|[;\\t])\"?(-?\\d+),0+\"?(?=[;\\t]|$)" };
  static MkPattern article = {
    "(?<=[a-z]{2} )(?-i:a) (?=\\d)|(?<=[,;\\t\"(])a (?=[a-z]{2})(?!and)"
  };
  static MkPattern chain = { "(?<![\\w)+*×÷/^(.-])" CARD "([-/])" CARD "(?:\\1" CARD
                             ")++(?![\\w(+*×÷/^)-])" };
  g_autofree char *wide = g_strdup (row);

  mk_pattern_replace (&wide_point, &wide, "\\1. ");
  mk_pattern_replace (&wide_space, &wide, "  ");
  g_autofree char *text = g_strdelimit (mk_typed_fold (wide, -1), "|", '\t');
  if (strpbrk (text, ";\t") != NULL)
    mk_pattern_replace (&decimal_comma, &text, "\\1\\2");
  mk_pattern_replace (&article, &text, "");
  spell_suits (&text, red_is_negative);
  return g_regex_replace_eval (mk_pattern_get (&chain), text, -1, 0, 0, append_unchained, NULL,
                               NULL);
}

static int
weigh_gap (MkSpan gap)
{
  static MkPattern comma = { "^(?:[,、&和与與及]|and)" };
  static MkPattern fence = { "^[\"'“”‘’「」『』()\\[\\]{}【】〔〕.。!]" };
  const gboolean is_of_negative = gap.start[*gap.start == '('] == '-';

  if (g_ascii_isspace (*gap.start) || *gap.start == ';')
    return *gap.start == ' ' ? MK_GAP_SPACE : (*gap.start == ';' ? 4 : 8) * MK_GAP_COMMA;
  if (mk_pattern_match (&comma, gap.start) != NULL)
    return MK_GAP_COMMA;
  return !is_of_negative && mk_pattern_match (&fence, gap.start) != NULL ? 2 * MK_GAP_COMMA : 0;
}

static MkWordKind
classify (MkListWord *word)
{
  static MkPattern joined = { "^[\\dATJQK]{4,}$" };
  static MkPattern prose = { "^\\p{L}(?:[\\p{L}'’]|\\d\\d?$)|^\\d+(?:st|nd|rd|th)$|^[^[:ascii:]]" };
  g_autofree char *text = mk_span_dup (word->text);

  if (mk_typed_card (text + (*text == '+'), &word->card, NULL))
    return MK_WORD_CARD;
  if (mk_pattern_match (&joined, text) != NULL)
    return MK_WORD_JOINED;
  return mk_pattern_match (&prose, text) != NULL ? MK_WORD_PROSE : MK_WORD_SLIP;
}

int
mk_list_count_cards (const GArray *words, guint index, int n_cards)
{
  int count = 0;

  for (; index < words->len && count <= MK_MAX_CARDS
         && mk_list_word_at (words, index)->kind <= MK_WORD_JOINED;
       index++)
    count += mk_list_word_at (words, index)->kind == MK_WORD_JOINED ? n_cards : 1;
  return count;
}

/* Whether the word at @index, which is not the last, is written as a question's number may be. */
static gboolean
is_set_off (const GArray *words, guint index)
{
  const MkListWord *word = mk_list_word_at (words, index);

  if (g_str_has_prefix (word->text.end, "、"))
    return !g_str_has_prefix (word[1].text.end, "、");
  return *word->text.end == '.' || *word->text.end == ')';
}

static gboolean
is_labelled (const char *row, const MkListWord *word, gboolean is_first)
{
  static MkPattern label = {
    "^(?:question|problem|exercise|example|puzzle|hand|no|[例题題习習])\\W*\\d"
  };

  return (word->text.start > row && word->text.start[-1] == '#')
         || (!is_first && word[-1].kind == MK_WORD_PROSE
             && mk_pattern_match (&label, word[-1].text.start) != NULL);
}

/* The first of (3) (3) 8 8 is a card. */
static gboolean
is_alone_in_its_style (const GArray *words)
{
  for (guint i = 1; i < words->len; i++)
    if (*mk_list_word_at (words, i)->text.end == ')'
        && mk_list_word_at (words, i)->kind == MK_WORD_CARD)
      return *mk_list_word_at (words, 0)->text.end != ')';
  return TRUE;
}

/* A number is a mark if it is set off, stands between hands, and has a whole hand after it. */
static void
find_marks (const char *row, GArray *words, int n_cards)
{
  int n_before = 0;

  for (guint i = 0; i + 1 < words->len; i++)
    {
      MkListWord *word = mk_list_word_at (words, i);
      const gboolean is_whole = mk_list_count_cards (words, i + 1, n_cards) >= n_cards;

      if (word->kind <= MK_WORD_SLIP && g_ascii_isalnum (*word->text.start)
          && n_before % n_cards == 0
          && (is_set_off (words, i) ? is_whole || (i == 0 && is_alone_in_its_style (words))
                                    : is_whole && is_labelled (row, word, i == 0))
          && (word->kind == MK_WORD_CARD || word->text.end == word->text.start + 1))
        word->kind = MK_WORD_MARK;
      n_before = word->kind == MK_WORD_CARD ? n_before + 1 : 0;
    }
}

/* A number after # that is no mark starts a comment. */
static void
end_at_comment (const char *row, GArray *words)
{
  for (guint i = 0; i < words->len; i++)
    {
      MkListWord *word = mk_list_word_at (words, i);

      if (word->kind != MK_WORD_MARK && word->text.start > row && word->text.start[-1] == '#')
        {
          *word = (MkListWord){ MK_WORD_PROSE, mk_span_of (word->text.start - 1) };
          g_array_set_size (words, i + 1);
        }
    }
}

GArray *
mk_list_split (const char *row, int n_cards)
{
  static const MkWordKind kinds[] = { MK_WORD_SLIP,
                                      [ERROR_CELL] = MK_WORD_SLIP,
                                      [MARK] = MK_WORD_MARK,
                                      [ASIDE] = MK_WORD_PROSE,
                                      [AIM] = MK_WORD_AIM,
                                      [SIGN] = MK_WORD_SIGN,
                                      [LETTER] = MK_WORD_PROSE };
  GArray *words = g_array_new (FALSE, FALSE, sizeof (MkListWord));
  g_autoptr (GMatchInfo) match = NULL;
  MkListWord word = { 0 };

  for (g_regex_match (mk_pattern_get (&next_word), row, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      const int group = g_match_info_get_match_count (match) - 1;
      int start;
      int end;

      g_match_info_fetch_pos (match, 0, &start, &end);
      word.text = (MkSpan){ row + start, row + end };
      if (group == GAP)
        {
          word.gap += weigh_gap (word.text);
          continue;
        }
      word.kind = group == WORD ? classify (&word) : kinds[group];
      g_array_append_val (words, word);
      word.gap = 0;
    }
  find_marks (row, words, n_cards);
  end_at_comment (row, words);
  return words;
}
