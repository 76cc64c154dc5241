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

char *
mk_notation_goal (int target)
{
  g_autofree char *value = mk_notation_number (target);

  /* Translators: a heading; %s is the target. */
  return g_strdup_printf (_ ("Make %s"), value);
}

char *
mk_notation_value (MkFraction value)
{
  g_autofree char *ascii = mk_fraction_to_string (value);

  return value.num < 0 ? g_strconcat ("−", ascii + 1, NULL) : g_steal_pointer (&ascii);
}

char *
mk_notation_number (int number)
{
  return mk_notation_value (mk_fraction_whole (number));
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

static void append_sum (GString *text, const MkTerm *last, MkPowerStyle style);

static void
append_operand (GString *text, const MkTerm *last, gboolean bracketed, MkPowerStyle style)
{
  g_string_append (text, bracketed ? "(" : "");
  append_sum (text, last, style);
  g_string_append (text, bracketed ? ")" : "");
}

static void
append_sum (GString *text, const MkTerm *last, MkPowerStyle style)
{
  const MkTerm *right;
  const MkTerm *left;

  if (last->op == MK_OP_NONE)
    {
      append_value (text, mk_fraction_whole (last->card), last->card < 0);
      return;
    }
  right = last - 1;
  left = right - right->size;
  append_operand (text, left, mk_op_needs_brackets (last->op, left->op, FALSE), style);
  if (last->op == MK_OP_POWER && style == MK_POWERS_RAISED)
    {
      g_string_append (text, "<sup>");
      append_sum (text, right, style);
      g_string_append (text, "</sup>");
      return;
    }
  append_sign (text, last->op);
  append_operand (text, right, mk_op_needs_brackets (last->op, right->op, TRUE), style);
}

char *
mk_notation_sum (const MkExpression *sum, MkPowerStyle style)
{
  GString *text;

  g_return_val_if_fail (!mk_expression_is_empty (sum), NULL);
  text = g_string_new (NULL);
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
