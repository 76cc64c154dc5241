#include "core/notation.h"

#include <glib/gi18n.h>

const char *
mk_notation_op (MkOp op)
{
  switch (op)
    {
    case MK_OP_ADD:
      return "+";
    case MK_OP_SUBTRACT:
      return "−";
    case MK_OP_MULTIPLY:
      return "×";
    case MK_OP_DIVIDE:
      return "÷";
    case MK_OP_NONE:
    default:
      return NULL;
    }
}

const char *
mk_notation_ops (MkOps ops)
{
  static const char *const sets[MK_N_OPS] = {
    [MK_OPS_ALL] = "+ − × ÷",
    [MK_OPS_NO_DIVISION] = "+ − ×",
    [MK_OPS_ADD_SUBTRACT] = "+ −",
  };

  return sets[ops];
}

char *
mk_notation_goal (int target)
{
  g_autofree char *value = mk_notation_value (mk_fraction_whole (target));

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
mk_notation_sum (const char *ascii)
{
  GString *text = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0'; at++)
    {
      const char *op = mk_notation_op ((MkOp) *at);

      if (op != NULL)
        g_string_append_c (g_string_append (g_string_append_c (text, ' '), op), ' ');
      else
        g_string_append_c (text, *at);
    }
  return g_string_free (text, FALSE);
}

char *
mk_notation_equation (const char *ascii, int target)
{
  g_autofree char *sum = mk_notation_sum (ascii);
  g_autofree char *value = mk_notation_value (mk_fraction_whole (target));

  return g_strconcat (sum, " = ", value, NULL);
}

static char *
write_operand (MkFraction value, MkOp op)
{
  g_autofree char *text = mk_notation_value (value);

  if (value.num < 0 || (!mk_fraction_is_whole (value) && !mk_op_is_additive (op)))
    return g_strconcat ("(", text, ")", NULL);
  return g_steal_pointer (&text);
}

char *
mk_notation_operation (MkFraction left, MkOp op, MkFraction right)
{
  g_autofree char *left_text = write_operand (left, op);
  g_autofree char *right_text = write_operand (right, op);

  return g_strjoin (" ", left_text, mk_notation_op (op), right_text, NULL);
}

MkExpression *
mk_notation_read_solution (const char *ascii)
{
  MkExpression *expression = mk_expression_parse (ascii, NULL);

  if (expression == NULL || !mk_expression_evaluate (expression))
    g_error ("The solver wrote “%s”, which has no value", ascii);
  return expression;
}

static void
add_steps (const MkExpression *expression, GStrvBuilder *steps)
{
  g_autofree char *operation = NULL;
  g_autofree char *value = NULL;
  g_autofree char *step = NULL;

  if (expression->op == MK_OP_NONE)
    return;
  add_steps (expression->left, steps);
  add_steps (expression->right, steps);
  operation =
      mk_notation_operation (expression->left->value, expression->op, expression->right->value);
  value = mk_notation_value (expression->value);
  step = g_strconcat (operation, " = ", value, NULL);
  g_strv_builder_add (steps, step);
}

GStrv
mk_notation_steps (const char *ascii)
{
  g_autoptr (MkExpression) expression = mk_notation_read_solution (ascii);
  g_autoptr (GStrvBuilder) steps = g_strv_builder_new ();

  add_steps (expression, steps);
  return g_strv_builder_end (steps);
}

static const MkExpression *
find_last_step (const MkExpression *expression)
{
  const MkExpression *step = expression;

  /* The core is written first. Spare cards follow in runs of terms, or of factors, that leave its
   * value as it is. */
  for (const MkExpression *part = expression;
       part->op != MK_OP_NONE && mk_op_is_additive (part->op) == mk_op_is_additive (step->op);
       part = part->left)
    if (mk_fraction_equal (part->left->value, expression->value))
      step = part->left;
  return step;
}

char *
mk_notation_last_step (const MkExpression *expression)
{
  const MkExpression *step = find_last_step (expression);
  gboolean commutes = step->op == MK_OP_ADD || step->op == MK_OP_MULTIPLY;

  if (step->op == MK_OP_NONE)
    return NULL;
  if (commutes && mk_fraction_compare (step->left->value, step->right->value) > 0)
    return mk_notation_operation (step->right->value, step->op, step->left->value);
  return mk_notation_operation (step->left->value, step->op, step->right->value);
}
