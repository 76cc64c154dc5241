#include "core/expression.h"

void
mk_expression_free (MkExpression *self)
{
  if (self == NULL)
    return;
  mk_expression_free (self->left);
  mk_expression_free (self->right);
  g_free (self);
}

gboolean
mk_expression_evaluate (MkExpression *self)
{
  return self->op == MK_OP_NONE
         || (mk_expression_evaluate (self->left) && mk_expression_evaluate (self->right)
             && mk_fraction_apply (self->left->value, self->op, self->right->value, &self->value));
}

static int
precedence_of (const MkExpression *self)
{
  if (self->op == MK_OP_NONE)
    return 2;
  return mk_op_is_additive (self->op) ? 0 : 1;
}

static char *
write_operand (const MkExpression *operand, gboolean bracketed)
{
  g_autofree char *text = mk_expression_to_ascii (operand);

  return bracketed ? g_strconcat ("(", text, ")", NULL) : g_steal_pointer (&text);
}

char *
mk_expression_to_ascii (const MkExpression *self)
{
  g_autofree char *left = NULL;
  g_autofree char *right = NULL;

  if (self->op == MK_OP_NONE)
    return mk_fraction_to_string (self->value);
  left = write_operand (self->left, precedence_of (self->left) < precedence_of (self));
  right = write_operand (self->right, precedence_of (self->right) <= precedence_of (self));
  return g_strdup_printf ("%s%c%s", left, self->op, right);
}

static void
collect_operands (const MkExpression *self, gboolean additive, gboolean inverted,
                  GPtrArray *operands)
{
  if (self->op != MK_OP_NONE && mk_op_is_additive (self->op) == additive)
    {
      collect_operands (self->left, additive, inverted, operands);
      collect_operands (self->right, additive,
                        inverted != (self->op == MK_OP_SUBTRACT || self->op == MK_OP_DIVIDE),
                        operands);
    }
  else
    {
      g_autofree char *operand = mk_expression_to_sorted_form (self);
      const char *sign = additive ? (inverted ? "-(" : "+(") : (inverted ? "/(" : "*(");

      g_ptr_array_add (operands, g_strconcat (sign, operand, ")", NULL));
    }
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(const char *const *) a, *(const char *const *) b);
}

char *
mk_expression_to_sorted_form (const MkExpression *self)
{
  g_autoptr (GPtrArray) operands = NULL;

  if (self->op == MK_OP_NONE)
    return mk_fraction_to_string (self->value);
  operands = g_ptr_array_new_with_free_func (g_free);
  collect_operands (self, mk_op_is_additive (self->op), FALSE, operands);
  g_ptr_array_sort (operands, compare_strings);
  g_ptr_array_add (operands, NULL);
  return g_strjoinv (NULL, (char **) operands->pdata);
}
