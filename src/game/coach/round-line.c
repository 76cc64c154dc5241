/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/round-line.h"

/* The end of the year 9999 in every time zone. */
#define LAST_DATE G_GINT64_CONSTANT (253402200000)

enum
{
  FIELD_KIND,
  FIELD_DATE,
  FIELD_CARDS,
  FIELD_TARGET,
  FIELD_RULES,
  FIELD_MODE,
  FIELD_OUTCOME,
  FIELD_TIME,
  FIELD_HINTS,
  FIELD_WRONG_TRIES,
  FIELD_SUM,
  FIELD_LEVEL,
  FIELD_DIFFICULTY,
  FIELD_TECHNIQUES,
  FIELD_DRILLED,
  FIELD_SCORE,
  N_FIELDS,
};

static const char *const modes[MK_N_MODES] = {
  [MK_MODE_EASY] = "easy",       [MK_MODE_MEDIUM] = "medium",       [MK_MODE_HARD] = "hard",
  [MK_MODE_FOR_YOU] = "for-you", [MK_MODE_DRILL] = "drill",         [MK_MODE_REVIEW] = "review",
  [MK_MODE_SPRINT] = "sprint",   [MK_MODE_THIS_HAND] = "this-hand",
};

static const char *const outcomes[MK_N_OUTCOMES] = {
  [MK_OUTCOME_WON] = "won",
  [MK_OUTCOME_SHOWN] = "shown",
  [MK_OUTCOME_SKIPPED] = "skipped",
  [MK_OUTCOME_LEFT] = "left",
  [MK_OUTCOME_TIMED_OUT] = "timed-out",
};

static const char *const levels[MK_N_LEVELS] = { "easy", "medium", "hard" };

static const char *const operator_sets[MK_N_OP_SETS] = {
  [MK_OP_SET_ALL] = "all",
  [MK_OP_SET_NO_DIVISION] = "no-division",
  [MK_OP_SET_ADD_SUBTRACT] = "add-subtract",
};

static const char *const solvabilities[] = { "unsolvable", "solvable" };

static void
write_rules (GString *line, const MkRules *rules)
{
  g_string_append_printf (line, "\t%s%s%s%s%s", operator_sets[rules->ops],
                          rules->whole ? " whole" : "", rules->any_cards ? " any-cards" : "",
                          rules->powers ? " powers" : "", rules->negatives ? " negatives" : "");
}

/* In postfix order, as the tree is kept. */
static void
write_sum (GString *line, const MkExpression *sum)
{
  g_string_append_c (line, '\t');
  for (int i = 0; i < sum->n_terms; i++)
    {
      if (i > 0)
        g_string_append_c (line, ' ');
      if (sum->terms[i].op == MK_OP_NONE)
        g_string_append_printf (line, "%d", sum->terms[i].card);
      else
        g_string_append_c (line, mk_operators[sum->terms[i].op].ascii);
    }
}

static void
write_techniques (GString *line, const MkTechnique *techniques, int count)
{
  g_string_append_c (line, '\t');
  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = mk_technique_name (techniques[i]);

      g_string_append_printf (line, "%s%s", i > 0 ? " " : "", name);
    }
}

char *
mk_round_line_write (const MkResult *result)
{
  g_autofree char *cards = NULL;
  GString *line;

  g_return_val_if_fail (result != NULL && mk_puzzle_is_valid (&result->puzzle), NULL);
  cards = mk_hand_to_string (&result->puzzle.hand);
  line = g_string_new (NULL);
  g_string_printf (line, "round\t%" G_GINT64_FORMAT "\t%s\t%d", CLAMP (result->date, 0, LAST_DATE),
                   cards, result->puzzle.target);
  write_rules (line, &result->puzzle.rules);
  g_string_append_printf (line, "\t%s\t%s\t%u\t%d\t%d", modes[result->mode],
                          outcomes[result->outcome], result->time_ms, result->n_hints,
                          result->n_wrong_tries);
  write_sum (line, &result->sum);
  g_string_append_printf (line, "\t%s %s\t%d", solvabilities[result->is_solvable ? 1 : 0],
                          levels[result->difficulty.level], result->difficulty.score);
  write_techniques (line, result->techniques.at, result->techniques.count);
  write_techniques (line, &result->drilled, 1);
  g_string_append_printf (line, "\t%d", result->score);
  return g_string_free (line, FALSE);
}

/* The readers clear *@is_good where a field is bad, and then return something harmless. */

static gint64
read_number (const char *text, gint64 least, gint64 most, gboolean *is_good)
{
  gint64 number = 0;

  *is_good &= g_ascii_string_to_signed (text, 10, least, most, &number, NULL);
  return number;
}

static int
read_count (const char *text, gboolean *is_good)
{
  return (int) read_number (text, 0, G_MAXINT, is_good);
}

static int
read_card (const char *text, gboolean *is_good)
{
  return (int) read_number (text, -MK_MAX_CARD, MK_MAX_CARD, is_good);
}

static int
read_name (const char *text, const char *const *names, int n_names, gboolean *is_good)
{
  for (int i = 0; i < n_names; i++)
    if (g_str_equal (text, names[i]))
      return i;
  *is_good = FALSE;
  return 0;
}

/* Cuts the first word off *@text. */
static const char *
next_word (char **text)
{
  char *word = *text;

  *text += strcspn (word, " ");
  if (**text != '\0')
    *(*text)++ = '\0';
  return word;
}

static MkHand
read_hand (char *text, gboolean *is_good)
{
  MkHand hand = { 0 };

  while (*text != '\0' && hand.n_cards < MK_MAX_CARDS)
    hand.cards[hand.n_cards++] = read_card (next_word (&text), is_good);
  *is_good &= *text == '\0';
  return hand;
}

static MkRules
read_rules (char *text, gboolean *is_good)
{
  static const char *const names[] = { "whole", "any-cards", "powers", "negatives" };
  MkRules rules = { (MkOpSet) read_name (next_word (&text), operator_sets, MK_N_OP_SETS, is_good) };
  gboolean *const flags[] = { &rules.whole, &rules.any_cards, &rules.powers, &rules.negatives };

  while (*text != '\0')
    *flags[read_name (next_word (&text), names, G_N_ELEMENTS (names), is_good)] = TRUE;
  return rules;
}

static MkOp
read_op (const char *word)
{
  for (MkOp op = MK_OP_ADD; op < MK_OP_END; op++)
    if (word[0] == mk_operators[op].ascii && word[1] == '\0')
      return op;
  return MK_OP_NONE;
}

static MkExpression
read_sum (char *text, gboolean *is_good)
{
  MkExpression stack[MK_MAX_CARDS] = { 0 };
  int depth = 0;
  int n_cards = 0;

  while (*text != '\0' && *is_good)
    {
      const char *word = next_word (&text);
      const MkOp op = read_op (word);

      if (op == MK_OP_NONE && n_cards++ < MK_MAX_CARDS)
        stack[depth++] = mk_expression_of_card (read_card (word, is_good));
      else if (op != MK_OP_NONE && depth >= 2)
        {
          depth--;
          stack[depth - 1] = mk_expression_join (&stack[depth - 1], op, &stack[depth]);
        }
      else
        *is_good = FALSE;
    }
  *is_good &= depth <= 1;
  return stack[0];
}

static MkTechnique
read_technique (const char *name, gboolean *is_good)
{
  MkTechnique technique = { 0 };

  *is_good &= *name == '\0' || mk_technique_parse (name, &technique);
  return technique;
}

static void
read_techniques (char *text, MkTechniques *techniques, gboolean *is_good)
{
  techniques->count = 0;
  while (*text != '\0' && techniques->count < MK_MAX_TECHNIQUES)
    mk_techniques_add (techniques, read_technique (next_word (&text), is_good));
}

gboolean
mk_round_line_read (char **fields, int n_fields, MkResult *result)
{
  gboolean is_good = TRUE;
  char *level;

  g_return_val_if_fail (fields != NULL && result != NULL, FALSE);
  if (n_fields != N_FIELDS || !g_str_equal (fields[FIELD_KIND], "round"))
    return FALSE;

  result->date = read_number (fields[FIELD_DATE], 0, LAST_DATE, &is_good);
  result->puzzle = (MkPuzzle){
    read_hand (fields[FIELD_CARDS], &is_good),
    (int) read_number (fields[FIELD_TARGET], -MK_MAX_TARGET, MK_MAX_TARGET, &is_good),
    read_rules (fields[FIELD_RULES], &is_good),
  };
  result->mode = (MkMode) read_name (fields[FIELD_MODE], modes, MK_N_MODES, &is_good);
  result->outcome =
      (MkOutcome) read_name (fields[FIELD_OUTCOME], outcomes, MK_N_OUTCOMES, &is_good);
  result->time_ms = (guint32) read_number (fields[FIELD_TIME], 0, G_MAXUINT32, &is_good);
  result->n_hints = read_count (fields[FIELD_HINTS], &is_good);
  result->n_wrong_tries = read_count (fields[FIELD_WRONG_TRIES], &is_good);
  result->sum = read_sum (fields[FIELD_SUM], &is_good);

  level = fields[FIELD_LEVEL];
  result->is_solvable = read_name (next_word (&level), solvabilities, 2, &is_good);
  result->difficulty.level = (MkLevel) read_name (level, levels, MK_N_LEVELS, &is_good);
  result->difficulty.score = read_count (fields[FIELD_DIFFICULTY], &is_good);
  read_techniques (fields[FIELD_TECHNIQUES], &result->techniques, &is_good);
  result->drilled = read_technique (fields[FIELD_DRILLED], &is_good);
  result->score = read_count (fields[FIELD_SCORE], &is_good);
  return is_good && mk_puzzle_is_valid (&result->puzzle);
}
