/* SPDX-License-Identifier: GPL-3.0-or-later */

/*   answer = step { separator step }
 *   step   = sum { = sum }                only the last step may have no =
 */
#include "text/answer-parser.h"

#include "text/pattern.h"

#include <string.h>

#define LONE_VALUE "^\\s*\\(?-?[0-9.]+(/[0-9]+)?\\)?"

static MkPattern result_after = { "^\\s*[-+]?[0-9]+\\s*$" };
static MkPattern result_before = { "^\\s*[-+]?[0-9]+\\s*=" };
static MkPattern result_before_step = { LONE_VALUE "(?=\\s+(-\\S|[([{【〔0-9ATJQK]))" };
static MkPattern result_first = { LONE_VALUE "\\s*=" };

typedef struct
{
  MkSumParser sums;
  MkSumSyntax syntax;
  MkSpaceReading spaces;
} Parser;

void
mk_written_answer_free (MkWrittenAnswer *self)
{
  g_ptr_array_unref (self->steps);
  g_free (self->text);
  g_free (self);
}

/* A label becomes spaces, so that the rest keeps its positions. */
static char *
fold_sentence (const char *text)
{
  static MkPattern label = {
    "^\\s*(?:(?:[解答][案法答]?|算式|列式|answer|ans|solution)\\s*:|解\\s|原式\\s*=)"
  };
  g_autofree char *folded = g_strchomp (mk_typed_fold (text, -1));
  const char *start = mk_pattern_match (&label, folded);

  if (g_str_has_suffix (folded, "。"))
    folded[strlen (folded) - strlen ("。")] = '\0';
  else if (g_str_has_suffix (folded, "."))
    folded[strlen (folded) - 1] = '\0';
  return start != NULL
             ? g_strdup_printf ("%*s%s", (int) g_utf8_pointer_to_offset (folded, start), "", start)
             : g_steal_pointer (&folded);
}

static gboolean
append_improper (const GMatchInfo *match, GString *text, gpointer data)
{
  g_auto (GStrv) parts = g_match_info_fetch_all (match);
  const gint64 top = g_ascii_strtoll (parts[2], NULL, 10);
  const gint64 bottom = g_ascii_strtoll (parts[3], NULL, 10);

  if (top >= bottom)
    g_string_append (text, parts[0]);
  else
    g_string_append_printf (text, "%" G_GINT64_FORMAT "/%s",
                            g_ascii_strtoll (parts[1], NULL, 10) * bottom + top, parts[3]);
  return FALSE;
}

/* Only a result can be one, so there is none before the first =. */
static void
spell_out_mixed_numbers (MkWrittenAnswer *answer)
{
  static MkPattern mixed = {
    "(?<![0-9/])([0-9]{1,6})(?: | ?又 ?)([0-9]{1,6})/([0-9]{1,6})(?![0-9])"
  };
  g_autofree char *text = answer->text;

  answer->text = g_regex_replace_eval (mk_pattern_get (&mixed), text, -1, (int) strcspn (text, "="),
                                       0, append_improper, NULL, NULL);
}

gboolean
mk_answer_claims_no_solution (const char *text)
{
  static MkPattern claim = {
    "^\\s*([此本这這该該][题題])?(none|no\\s*(solution|answer)s?|impossible|not\\s*possible"
    "|unsolvable|[无無]解|[没沒]有(解法?|答案)|算不出[来來]?)[\\s!]*$"
  };
  g_autofree char *folded = fold_sentence (text);

  return mk_pattern_match (&claim, folded) != NULL;
}

static void
read_stated (MkWrittenAnswer *answer, const char *number)
{
  answer->has_stated = TRUE;
  /* One that saturates is no target either. */
  answer->stated = mk_fraction_whole (g_ascii_strtoll (number, NULL, 10));
}

/* Removes the "= 24" or "24 =" of a lone sum, and keeps the sum's position. */
static void
take_stated_result (MkWrittenAnswer *answer)
{
  char *equals = strchr (answer->text, '=');

  if (equals == NULL || strchr (equals + 1, '=') != NULL)
    return;
  if (equals[1] == '\0')
    *equals = '\0';
  else if (mk_pattern_match (&result_after, equals + 1) != NULL)
    {
      read_stated (answer, equals + 1);
      *equals = '\0';
    }
  else if (mk_pattern_match (&result_before, answer->text) != NULL)
    {
      read_stated (answer, answer->text);
      memset (answer->text, ' ', (gsize) (equals - answer->text) + 1);
    }
}

static gboolean
skip_separators (MkSumParser *parser)
{
  const char *start = parser->at;

  for (gunichar character; (character = mk_sum_parser_peek (parser)) != 0;
       parser->at = g_utf8_next_char (parser->at))
    if (g_utf8_strchr (",;、。→", -1, character) == NULL && !mk_typed_is_enclosed_number (character)
        && !(character == '.' && g_ascii_isspace (parser->at[1])))
      break;
  return parser->at > start;
}

static MkWrittenSum *
read_side (Parser *parser, gboolean after_equals)
{
  const MkSumSyntax for_results = { parser->syntax.powers, TRUE, TRUE };
  const char *at = parser->sums.at;
  const char *limit = NULL;
  MkSumSyntax syntax = parser->syntax;

  if (after_equals && parser->spaces != MK_SPACE_IS_IN_SUM)
    limit = mk_pattern_match (&result_before_step, at);
  else if (!syntax.signs && *at == '-' && mk_pattern_match (&result_first, at) != NULL)
    syntax = for_results;
  /* Only the first sum is made of cards alone. */
  parser->syntax = for_results;
  return mk_sum_parser_read (&parser->sums, syntax, limit);
}

static gboolean
is_lone_number (const MkWrittenSum *sum)
{
  return mk_written_sum_count_numbers (sum) == 1;
}

static gboolean
read_step (Parser *parser, GPtrArray *sides)
{
  for (;; parser->sums.at++)
    {
      /* 6 × 4 = */
      if (sides->len > 0 && mk_sum_parser_peek (&parser->sums) == 0)
        break;
      MkWrittenSum *side = read_side (parser, sides->len > 0);
      if (side == NULL)
        return FALSE;
      /* In 3 = 1 + 2, the result comes first. */
      g_ptr_array_insert (sides, sides->len == 1 && is_lone_number (sides->pdata[0]) ? 0 : -1,
                          side);
      if (mk_sum_parser_peek (&parser->sums) != '=')
        {
          /* The spaces that were passed may be all that ends the step. */
          parser->sums.at = side->text.end;
          break;
        }
    }
  return TRUE;
}

static gboolean
read_steps (Parser *parser, GPtrArray *steps)
{
  MkSumParser *sums = &parser->sums;

  /* ① 1 + 2 = 3 */
  if (mk_typed_is_enclosed_number (mk_sum_parser_peek (sums)))
    sums->at = g_utf8_next_char (sums->at);
  do
    {
      GPtrArray *sides = g_ptr_array_new_with_free_func ((GDestroyNotify) mk_written_sum_free);

      g_ptr_array_add (steps, sides);
      if (!read_step (parser, sides))
        return FALSE;
      if ((sides->len < 2 || !skip_separators (sums)) && mk_sum_parser_peek (sums) != 0)
        return mk_sum_parser_fail_here (sums);
    }
  while (*sums->at != '\0');

  for (guint i = 0; i < steps->len && steps->len > 1; i++)
    {
      const MkWrittenSum *sum = g_ptr_array_index ((GPtrArray *) steps->pdata[i], 0);

      if (is_lone_number (sum))
        return mk_sum_parser_fail (sums, MK_SLIP_NO_OPERATION, sum->text);
    }
  return TRUE;
}

MkWrittenAnswer *
mk_written_answer_parse (const char *text, MkSumSyntax syntax, MkSpaceReading spaces, MkSlip *slip)
{
  g_autoptr (MkWrittenAnswer) answer = g_new0 (MkWrittenAnswer, 1);
  answer->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  answer->text = fold_sentence (text);
  if (mk_brackets_are_too_deep (answer->text))
    {
      *slip = (MkSlip){ MK_SLIP_TOO_DEEP };
      return NULL;
    }
  if (spaces == MK_SPACE_IS_IN_NUMBER)
    spell_out_mixed_numbers (answer);
  take_stated_result (answer);
  Parser parser = { { answer->text, answer->text, slip }, syntax, spaces };
  return read_steps (&parser, answer->steps) ? g_steal_pointer (&answer) : NULL;
}
