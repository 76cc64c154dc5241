#include "game/judge.h"

#include "core/notation.h"
#include "core/solver.h"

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
  g_free (self->sum);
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
take_cards (const MkExpression *expression, const MkHand *hand, MkHand *unused)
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
check_cards (const MkPuzzle *puzzle, const MkExpression *expression)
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

char *
mk_judge_step (const MkRules *rules, MkFraction left, MkOp op, MkFraction right, MkFraction result)
{
  g_autofree char *operation = NULL;

  /* Translators: %s is × or ÷. */
  if (!mk_rules_allow (rules, op))
    return g_strdup_printf (_ ("These rules leave out %s."), mk_notation_op (op));
  if (!rules->whole || mk_fraction_is_whole (result))
    return NULL;
  operation = mk_notation_operation (left, op, right);
  /* Translators: %s is a division such as “8 ÷ 3”. */
  return g_strdup_printf (_ ("%s makes a fraction, and these rules allow whole numbers only."),
                          operation);
}

static char *
check_rules (const MkRules *rules, const MkExpression *expression)
{
  char *complaint;

  if (expression->op == MK_OP_NONE)
    return NULL;
  complaint = check_rules (rules, expression->left);
  if (complaint == NULL)
    complaint = check_rules (rules, expression->right);
  if (complaint == NULL)
    complaint = mk_judge_step (rules, expression->left->value, expression->op,
                               expression->right->value, expression->value);
  return complaint;
}

static MkJudgement *
judge_sum (const MkPuzzle *puzzle, MkExpression *expression, gint64 stated)
{
  char *complaint = check_cards (puzzle, expression);
  g_autofree char *target = mk_notation_value (mk_fraction_whole (puzzle->target));
  g_autofree char *value = NULL;
  MkJudgement *judgement;

  if (complaint != NULL)
    return judgement_new (MK_VERDICT_WRONG_CARDS, complaint);
  if (!mk_expression_evaluate (expression))
    return judgement_new (MK_VERDICT_DIVISION_BY_ZERO,
                          g_strdup (_ ("That divides by zero, which has no answer.")));
  complaint = check_rules (&puzzle->rules, expression);
  if (complaint != NULL)
    return judgement_new (MK_VERDICT_BREAKS_RULE, complaint);

  if (!mk_fraction_equal (expression->value, mk_fraction_whole (puzzle->target)))
    {
      value = mk_notation_value (expression->value);
      judgement = judgement_new (MK_VERDICT_WRONG_VALUE,
                                 g_strdup_printf (_ ("That comes to %s, not %s."), value, target));
      judgement->value = expression->value;
      return judgement;
    }
  if (stated != puzzle->target)
    return judgement_new (MK_VERDICT_SYNTAX,
                          g_strdup_printf (_ ("The number beside “=” should be %s."), target));
  judgement = judgement_new (MK_VERDICT_CORRECT, g_strdup (_ ("Correct!")));
  judgement->sum = mk_expression_to_ascii (expression);
  return judgement;
}

MkJudgement *
mk_judge (const MkPuzzle *puzzle, const char *answer, const MkStop *stop)
{
  g_autofree char *text = NULL;
  g_autoptr (MkExpression) expression = NULL;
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
    return mk_is_solvable (puzzle, stop)
               ? judgement_new (MK_VERDICT_SOLVABLE,
                                g_strdup (_ ("This hand does have a solution.")))
               : judgement_new (MK_VERDICT_CORRECT,
                                g_strdup (_ ("Correct: this hand has no solution.")));

  take_stated_result (text, &stated);
  expression = mk_expression_parse (text, &error);
  if (expression == NULL)
    return judgement_new (error->code == MK_INPUT_ERROR_TOO_LONG ? MK_VERDICT_TOO_LONG
                                                                 : MK_VERDICT_SYNTAX,
                          g_strdup (error->message));
  return judge_sum (puzzle, expression, stated);
}
