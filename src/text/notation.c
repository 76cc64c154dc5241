/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/notation.h"

#include <glib/gi18n.h>

const char *
mk_notation_ops (MkOpSet ops)
{
  static const char *const sets[MK_N_OP_SETS] = {
    [MK_OP_SET_ALL] = "+ − × ÷",
    [MK_OP_SET_NO_DIVISION] = "+ − ×",
    [MK_OP_SET_ADD_SUBTRACT] = "+ −",
  };

  g_return_val_if_fail (ops < MK_N_OP_SETS, "");
  return sets[ops];
}

const char *
mk_notation_key (MkOp op)
{
  return op == MK_OP_POWER ? "aⁿ" : mk_operators[op].sign;
}

char *
mk_notation_goal (int target)
{
  /* Translators: a heading; %s is the target. */
  return g_strdup_printf (_ ("Make %s"), MK_DIGITS (target));
}

char *
mk_notation_value (MkFraction value)
{
  g_autofree char *ascii = mk_fraction_to_string (value);

  return value.num < 0 ? g_strconcat ("−", ascii + 1, NULL) : g_steal_pointer (&ascii);
}

MkDigits
mk_notation_digits (int number)
{
  MkDigits digits;

  g_snprintf (digits.text, sizeof digits.text, "%s%u", number < 0 ? "−" : "",
              (guint) ABS ((gint64) number));
  return digits;
}

char *
mk_notation_number (int number)
{
  return g_strdup (MK_DIGITS (number));
}

static void
append_value (GString *text, MkFraction value, gboolean bracketed)
{
  g_autofree char *digits = mk_notation_value (value);

  g_string_append (text, bracketed ? "(" : "");
  g_string_append (text, digits);
  g_string_append (text, bracketed ? ")" : "");
}

static void
append_sign (GString *text, MkOp op)
{
  const char *space = op == MK_OP_POWER ? "" : " ";

  g_string_append (g_string_append (g_string_append (text, space), mk_operators[op].sign), space);
}

char *
mk_notation_operand (MkFraction value)
{
  GString *text = g_string_new (NULL);

  append_value (text, value, value.num < 0);
  return g_string_free (text, FALSE);
}

/* Both return how deep the brackets in what they wrote go. */
static int append_sum (GString *text, const MkTerm *last, MkPowerStyle style);

static int
append_operand (GString *text, const MkTerm *last, gboolean bracketed, MkPowerStyle style)
{
  /* Translators: three pairs of brackets, from the innermost to the outermost. */
  const char *pairs = C_ ("nested brackets", "()()()");
  const gsize start = text->len;
  const int depth = append_sum (text, last, style);
  const gsize opener = MIN (2 * (gsize) depth, strlen (pairs) - 2);

  if (bracketed)
    g_string_append_c (g_string_insert_c (text, (gssize) start, pairs[opener]), pairs[opener + 1]);
  return depth + bracketed;
}

static int
append_sum (GString *text, const MkTerm *last, MkPowerStyle style)
{
  if (last->op == MK_OP_NONE)
    {
      append_value (text, mk_fraction_whole (last->card), last->card < 0);
      return last->card < 0;
    }

  const MkTerm *right = last - 1;
  const MkTerm *left = right - right->size;
  const int left_depth =
      append_operand (text, left, mk_op_needs_brackets (last->op, left->op, FALSE), style);
  if (last->op == MK_OP_POWER && style == MK_POWERS_RAISED)
    {
      g_string_append (text, "<sup>");
      append_sum (text, right, style);
      g_string_append (text, "</sup>");
      return left_depth;
    }
  append_sign (text, last->op);
  /* a + (b − c) is a + b − c. */
  const int right_depth = append_operand (
      text, right, mk_op_needs_brackets (last->op, right->op, !mk_operators[last->op].commutes),
      style);
  return MAX (left_depth, right_depth);
}

char *
mk_notation_sum (const MkExpression *sum, MkPowerStyle style)
{
  g_return_val_if_fail (!mk_expression_is_empty (sum), NULL);
  GString *text = g_string_new (NULL);
  append_sum (text, &sum->terms[sum->n_terms - 1], style);
  return g_string_free (text, FALSE);
}

/* Takes over @left. */
static char *
equate (char *left, MkFraction value)
{
  g_autofree char *owned = left;
  g_autofree char *right = mk_notation_value (value);

  return g_strconcat (owned, " = ", right, NULL);
}

char *
mk_notation_equation (const MkExpression *sum, MkPowerStyle style)
{
  return equate (mk_notation_sum (sum, style), mk_expression_get_value (sum));
}

static void
append_raised (GString *text, MkFraction whole)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *digits = mk_fraction_to_string (whole);

  for (const char *at = digits; *at != '\0'; at++)
    g_string_append (text, *at == '-' ? "⁻" : raised[*at - '0']);
}

static void
append_step_operand (GString *text, MkFraction value, MkOp op)
{
  append_value (text, value,
                value.num < 0 || (!mk_fraction_is_whole (value) && !mk_op_is_additive (op)));
}

char *
mk_notation_operation (const MkStep *step, MkPowerStyle style)
{
  GString *text = g_string_new (NULL);

  append_step_operand (text, step->left, step->op);
  if (step->op == MK_OP_POWER && style == MK_POWERS_RAISED && mk_fraction_is_whole (step->right))
    append_raised (text, step->right);
  else
    {
      append_sign (text, step->op);
      append_step_operand (text, step->right, step->op);
    }
  return g_string_free (text, FALSE);
}

char *
mk_notation_step (const MkStep *step, MkPowerStyle style)
{
  return equate (mk_notation_operation (step, style), step->result);
}

GStrv
mk_notation_steps (const MkExpression *sum, MkPowerStyle style)
{
  const MkSteps steps = mk_expression_get_steps (sum);
  GStrv lines = g_new0 (char *, (gsize) steps.count + 1);

  for (int i = 0; i < steps.count; i++)
    lines[i] = mk_notation_step (&steps.at[i], style);
  return lines;
}

static inline char *
write_digits (guint number, char *text)
{
  if (number >= 100)
    *text++ = (char) ('0' + number / 100);
  /* Written and then skipped or kept, because a branch here is mispredicted half the time. */
  *text = (char) ('0' + number / 10 % 10);
  text += number >= 10;
  *text++ = (char) ('0' + number % 10);
  return text;
}

static inline char *
write_card (int card, char *text)
{
  if (G_LIKELY (card >= 0))
    return write_digits ((guint) card, text);
  *text++ = '(';
  *text++ = '-';
  text = write_digits ((guint) -card, text);
  *text++ = ')';
  return text;
}

static char *write_operation (const MkTerm *last, char *text);

G_ALWAYS_INLINE static inline char *
write_operand (const MkTerm *last, MkOp outer, gboolean on_the_right, char *text)
{
  if (last->op == MK_OP_NONE)
    return write_card (last->card, text);
  const gboolean bracketed = mk_op_needs_brackets (outer, last->op, on_the_right);
  *text = '(';
  text = write_operation (last, text + bracketed);
  *text = ')';
  return text + bracketed;
}

static char *
write_operation (const MkTerm *last, char *text)
{
  const MkTerm *right = last - 1;

  text = write_operand (right - right->size, last->op, FALSE, text);
  *text++ = mk_operators[last->op].ascii;
  return write_operand (right, last->op, TRUE, text);
}

char *
mk_ascii_write (const MkExpression *sum, char *text)
{
  if (sum->n_terms > 1)
    text = write_operation (&sum->terms[sum->n_terms - 1], text);
  else if (sum->n_terms == 1)
    text = write_card (sum->terms[0].card, text);
  *text = '\0';
  return text;
}
