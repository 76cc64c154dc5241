/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/outline.h"

#include "solver/unreduced.h"

#include <string.h>

static inline int
left_of (const MkExpression *sum, int end)
{
  return end - 1 - sum->terms[end - 1].size;
}

static void
list_operands (MkOutline *self, MkPrecedence precedence, int end, gboolean inverted)
{
  const MkOp op = self->sum->terms[end].op;

  if (op == MK_OP_NONE || op == MK_OP_POWER || mk_operators[op].precedence != precedence)
    {
      self->inverted |= (guint) inverted << self->count;
      self->ends[self->count++] = end;
      return;
    }
  list_operands (self, precedence, left_of (self->sum, end), inverted);
  list_operands (self, precedence, end - 1, inverted != mk_operators[op].inverts);
}

void
mk_outline_init (MkOutline *self, const MkExpression *sum, const MkFraction *card_values)
{
  self->sum = sum;
  self->has_fraction = self->has_power = FALSE;
  self->count = 0;
  self->inverted = 0;
  /* NOLINTNEXTLINE(clang-analyzer-core.FixedAddressDereference): @sum is an ordinary pointer. */
  for (int i = 0; i < sum->n_terms; i++)
    {
      const MkTerm *term = &sum->terms[i];
      MkFraction *value = &self->values[i];

      if (term->op == MK_OP_NONE)
        *value = card_values != NULL ? card_values[term->card] : mk_fraction_whole (term->card);
      else if (!mk_unreduced_apply (term->op, self->values[left_of (sum, i)], value[-1], value))
        g_assert_not_reached ();
      self->has_power |= term->op == MK_OP_POWER;
      self->has_fraction = self->has_fraction || !mk_unreduced_is_whole (*value);
    }
  list_operands (self, mk_operators[mk_expression_get_op (sum)].precedence, sum->n_terms - 1,
                 FALSE);
}

static MkOp
op_like (MkOp op, gboolean inverts)
{
  if (mk_op_is_additive (op))
    return inverts ? MK_OP_SUBTRACT : MK_OP_ADD;
  return inverts ? MK_OP_DIVIDE : MK_OP_MULTIPLY;
}

/* The operands that are not @inverted come first, and there is at least one. */
static MkExpression
chain_of (const MkOutline *self, guint part, guint inverted)
{
  MkExpression chain = { 0 };

  for (guint inverts = 0; inverts <= 1; inverts++)
    for (int i = 0; i < self->count; i++)
      if ((part >> i & 1) != 0 && (inverted >> i & 1) == inverts)
        {
          const MkExpression operand = mk_expression_get_subtree (self->sum, self->ends[i]);
          const MkOp op = op_like (mk_expression_get_op (self->sum), inverts != 0);

          chain = chain.n_terms == 0 ? operand : mk_expression_join (&chain, op, &operand);
        }
  return chain;
}

MkExpression
mk_outline_regroup (const MkOutline *self, guint part)
{
  const guint all = (1U << self->count) - 1;
  const guint first = (part & ~self->inverted) != 0 ? part : all & ~part;
  const guint second = all & ~first;
  const gboolean inverts = (second & ~self->inverted) == 0;
  const MkExpression left = chain_of (self, first, self->inverted);
  const MkExpression right = chain_of (self, second, inverts ? 0 : self->inverted);

  return mk_expression_join (&left, op_like (mk_expression_get_op (self->sum), inverts), &right);
}

static int
count_cards (const MkExpression *sum)
{
  return mk_expression_count_steps (sum) + 1;
}

int
mk_bracket_cards (MkExpression *sum, int first, int end)
{
  MkOp op = mk_expression_get_op (sum);
  int term;

  if (first == 0 && end == count_cards (sum))
    return sum->n_terms - 1;
  MkExpression left = mk_expression_get_left (sum);
  MkExpression right = mk_expression_get_right (sum);
  const int n_left = count_cards (&left);
  if (first >= n_left)
    term = left.n_terms + mk_bracket_cards (&right, first - n_left, end - n_left);
  else
    term = mk_bracket_cards (&left, first, MIN (end, n_left));

  /* a − b + c becomes a − (b − c). */
  if (first < n_left && end > n_left)
    {
      const MkExpression middle = mk_expression_get_right (&left);
      const MkOp outer = mk_expression_get_op (&left);

      right = mk_expression_join (
          &middle, op_like (op, mk_operators[op].inverts != mk_operators[outer].inverts), &right);
      left = mk_expression_get_left (&left);
      op = outer;
      term = sum->n_terms - 2;
    }
  *sum = mk_expression_join (&left, op, &right);
  return term;
}
