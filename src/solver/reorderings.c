/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/reorderings.h"

/* A sum or product adds up the hashes of its operands, which no order changes. */
static guint64
hash_operand (const MkTerm *last, MkPrecedence outer, gboolean inverted)
{
  const MkOperator *op = &mk_operators[last->op];
  const gboolean continues = op->precedence == outer;
  const gboolean flipped = continues && inverted;
  guint64 hash = (guint64) last->card;

  if (last->op != MK_OP_NONE)
    {
      const MkPrecedence own = op->right_to_left ? MK_PRECEDENCE_CARD : op->precedence;

      hash = hash_operand (last - 1 - last[-1].size, own, flipped)
             + hash_operand (last - 1, own, flipped != (op->inverts || op->right_to_left));
      if (continues)
        return hash;
    }
  return mk_scramble (hash * 8 + (guint64) op->precedence * 2 + (guint64) inverted);
}

static guint
hash_in_any_order (gconstpointer data)
{
  const MkExpression *sum = data;

  return (guint) (hash_operand (&sum->terms[sum->n_terms - 1], MK_PRECEDENCE_CARD, FALSE) >> 32);
}

static gboolean
equal_in_any_order (gconstpointer a, gconstpointer b)
{
  const MkExpression a_sorted = mk_expression_sorted (a);
  const MkExpression b_sorted = mk_expression_sorted (b);

  return mk_expression_equal (&a_sorted, &b_sorted);
}

gboolean
mk_is_reordering (GHashTable **seen, const MkExpression *sum)
{
  if (*seen == NULL)
    *seen = g_hash_table_new_full (hash_in_any_order, equal_in_any_order, g_free, NULL);
  return !g_hash_table_add (*seen, g_memdup2 (sum, sizeof *sum));
}
