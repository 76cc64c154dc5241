/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/judge.h"

#include "solver/solver.h"
#include "text/notation.h"
#include "text/sum-parser.h"

#include <glib/gi18n.h>

/* Takes @message. */
static MkJudgement *
judgement_new (MkVerdict verdict, char *message)
{
  MkJudgement *self = g_new0 (MkJudgement, 1);

  self->verdict = verdict;
  self->message = message;
  return self;
}

void
mk_judgement_free (MkJudgement *self)
{
  g_free (self->message);
  g_free (self);
}

const char *
mk_verdict_name (MkVerdict verdict)
{
  static const char *const names[] = {
    [MK_VERDICT_TOO_LONG] = "too-long",       [MK_VERDICT_SYNTAX] = "syntax",
    [MK_VERDICT_WRONG_CARDS] = "wrong-cards", [MK_VERDICT_DIVISION_BY_ZERO] = "division-by-zero",
    [MK_VERDICT_BREAKS_RULE] = "breaks-rule", [MK_VERDICT_WRONG_VALUE] = "wrong-value",
    [MK_VERDICT_SOLVABLE] = "solvable",       [MK_VERDICT_CORRECT] = "correct",
  };

  return names[verdict];
}

static void
strip_full_stop (char *text)
{
  g_strchomp (text);
  if (g_str_has_suffix (text, "。"))
    text[strlen (text) - strlen ("。")] = '\0';
  else if (g_str_has_suffix (text, "."))
    text[strlen (text) - 1] = '\0';
}

static gboolean
claims_no_solution (const char *text)
{
  return g_regex_match_simple ("^\\s*(none|no\\s*solutions?|无解|無解)[\\s!]*$", text,
                               G_REGEX_CASELESS, 0);
}

static gboolean
read_result (const char *text, gsize length, gint64 *result)
{
  g_autofree char *side = g_strstrip (g_strndup (text, length));

  return g_ascii_string_to_signed (side, 10, G_MININT64, G_MAXINT64, result, NULL);
}

/* Removes "= 24" or "24 =" from @text, keeping the sum's position, and stores the number. */
static void
take_stated_result (char *text, gint64 *stated)
{
  char *equals = strchr (text, '=');

  if (equals == NULL)
    return;
  if (equals[1] == '\0' || read_result (equals + 1, strlen (equals + 1), stated))
    *equals = '\0';
  else if (read_result (text, (gsize) (equals - text), stated))
    memset (text, ' ', (gsize) (equals - text) + 1);
}

/* Removes the numbers of @expression from @unused. Returns a sentence about the first that is not
 * there, or NULL. */
static char *
take_cards (const MkWrittenSum *expression, const MkHand *hand, MkHand *unused)
{
  g_autofree char *number = NULL;

  if (expression->op != MK_OP_NONE)
    {
      char *complaint = take_cards (expression->left, hand, unused);

      return complaint != NULL ? complaint : take_cards (expression->right, hand, unused);
    }
  for (int i = 0; i < unused->n_cards; i++)
    if (unused->cards[i] == expression->value.num)
      {
        unused->cards[i] = unused->cards[--unused->n_cards];
        return NULL;
      }
  number = mk_fraction_to_string (expression->value);
  for (int i = 0; i < hand->n_cards; i++)
    if (hand->cards[i] == expression->value.num)
      return g_strdup_printf (_ ("%s is used more often than it was dealt."), number);
  return g_strdup_printf (_ ("%s is not one of the cards."), number);
}

static char *
check_cards (const MkPuzzle *puzzle, const MkWrittenSum *expression)
{
  MkHand unused = puzzle->hand;
  char *complaint = take_cards (expression, &puzzle->hand, &unused);
  g_autofree char *cards = NULL;

  if (complaint != NULL || unused.n_cards == 0 || puzzle->rules.any_cards)
    return complaint;
  cards = mk_hand_to_string (&unused);
  return g_strdup_printf (ngettext ("Use every card. This one is left over: %s",
                                    "Use every card. These are left over: %s",
                                    (gulong) unused.n_cards),
                          cards);
}

/* @written is made of cards. */
static MkExpression
to_expression (const MkWrittenSum *written)
{
  MkExpression left;
  MkExpression right;

  if (written->op == MK_OP_NONE)
    return mk_expression_of_card ((int) written->value.num);
  left = to_expression (written->left);
  right = to_expression (written->right);
  return mk_expression_join (&left, written->op, &right);
}

static MkJudgement *
judge_fault (MkFault fault, const MkStep *step)
{
  g_autofree char *operation = mk_notation_operation (step, MK_POWERS_TYPED);

  if (fault == MK_FAULT_DIVISION_BY_ZERO)
    return judgement_new (MK_VERDICT_DIVISION_BY_ZERO,
                          g_strdup (_ ("That divides by zero, which has no answer.")));
  return judgement_new (
      MK_VERDICT_BREAKS_RULE,
      fault == MK_FAULT_OPERATOR_LEFT_OUT
          ? g_strdup_printf (_ ("These rules leave out %s."), mk_operators[step->op].sign)
          : g_strdup_printf (_ ("%s makes a fraction, and these rules allow whole numbers only."),
                             operation));
}

static MkJudgement *
judge_sum (const MkPuzzle *puzzle, const MkWrittenSum *expression, gint64 stated)
{
  char *complaint = check_cards (puzzle, expression);
  g_autofree char *target = mk_notation_value (mk_fraction_whole (puzzle->target));
  g_autofree char *value = NULL;
  MkJudgement *judgement;
  MkExpression sum;
  MkFault fault;
  MkStep culprit;

  if (complaint != NULL)
    return judgement_new (MK_VERDICT_WRONG_CARDS, complaint);
  sum = to_expression (expression);
  fault = mk_expression_check (&sum, &puzzle->rules, &culprit);
  if (fault != MK_FAULT_NONE)
    return judge_fault (fault, &culprit);

  if (!mk_fraction_equal (mk_expression_get_value (&sum), mk_fraction_whole (puzzle->target)))
    {
      value = mk_notation_value (mk_expression_get_value (&sum));
      judgement = judgement_new (MK_VERDICT_WRONG_VALUE,
                                 g_strdup_printf (_ ("That comes to %s, not %s."), value, target));
      judgement->value = mk_expression_get_value (&sum);
      return judgement;
    }
  if (stated != puzzle->target)
    return judgement_new (MK_VERDICT_SYNTAX,
                          g_strdup_printf (_ ("The number beside “=” should be %s."), target));
  judgement = judgement_new (MK_VERDICT_CORRECT, g_strdup (_ ("Correct!")));
  judgement->sum = sum;
  return judgement;
}

MkJudgement *
mk_judge_no_solution (const MkPuzzle *puzzle, const MkStop *stop)
{
  const MkSolvability solvability = mk_solvability_of (puzzle, stop);

  if (solvability == MK_STOPPED)
    return NULL;
  return solvability == MK_SOLVABLE
             ? judgement_new (MK_VERDICT_SOLVABLE, g_strdup (_ ("This hand does have a solution.")))
             : judgement_new (MK_VERDICT_CORRECT,
                              g_strdup (_ ("Correct: this hand has no solution.")));
}

MkJudgement *
mk_judge_on_board (const MkBoard *board, const char *answer, const MkStop *stop)
{
  return mk_judge (&board->puzzle, answer, stop);
}

MkJudgement *
mk_judge (const MkPuzzle *puzzle, const char *answer, const MkStop *stop)
{
  g_autofree char *text = NULL;
  g_autoptr (MkWrittenSum) expression = NULL;
  g_autoptr (GError) error = NULL;
  gint64 stated = puzzle->target;

  if (strlen (answer) > MK_MAX_ANSWER_BYTES)
    return judgement_new (MK_VERDICT_TOO_LONG,
                          g_strdup_printf (_ ("The answer is too long: the limit is %d bytes."),
                                           MK_MAX_ANSWER_BYTES));
  if (!g_utf8_validate (answer, -1, NULL))
    return judgement_new (MK_VERDICT_SYNTAX, g_strdup (_ ("The answer is not UTF-8 text.")));

  text = mk_typed_fold (answer, -1);
  strip_full_stop (text);
  if (claims_no_solution (text))
    return mk_judge_no_solution (puzzle, stop);

  take_stated_result (text, &stated);
  expression = mk_written_sum_parse (text, &error);
  if (expression == NULL)
    return judgement_new (error->code == MK_INPUT_ERROR_TOO_LONG ? MK_VERDICT_TOO_LONG
                                                                 : MK_VERDICT_SYNTAX,
                          g_strdup (error->message));
  return judge_sum (puzzle, expression, stated);
}
