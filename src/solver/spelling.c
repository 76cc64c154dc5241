/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nodes hold magnitudes, and the game has no leading minus. A negative value is spelled by turning
 * a subtraction round: −(4 × (7 − 1)) is 4 × (1 − 7).
 *
 * A chain runs from left to right, with no brackets inside it. Where it follows − or ÷, its own
 * operators are inverted instead: 9 − (2 + 3) is 9 − 2 − 3.
 */
#include "solver/spelling.h"

static MkTerm *spell_operation (const MkNode *nodes, const MkNode *node, MkSign sign, MkOp before,
                                MkTerm *end);

static inline MkSign
natural_sign (const MkNode *node)
{
  return (node->signs & MK_SIGN_PLUS) != 0 ? MK_SIGN_PLUS : MK_SIGN_MINUS;
}

static inline MkTerm *
append_op (MkOp op, MkTerm *end)
{
  if (op == MK_OP_NONE)
    return end;
  *end = (MkTerm){ 0, (guint8) op, (guint8) (1 + end[-1].size + end[-1 - end[-1].size].size) };
  return end + 1;
}

/* Appends @node to the terms that stop at @end, joined by @before unless it starts its chain. */
G_ALWAYS_INLINE static inline MkTerm *
spell_operand (const MkNode *nodes, const MkNode *node, MkSign sign, gboolean in_sum, MkOp before,
               MkTerm *end)
{
  if (node->kind == MK_NODE_CARD)
    *end++ = (MkTerm){ (gint16) node->left, MK_OP_NONE, 1 };
  else if (mk_node_kind_is_additive (node->kind) == in_sum)
    return spell_operation (nodes, node, sign, before, end);
  else
    end = spell_operation (nodes, node, sign, MK_OP_NONE, end);
  return append_op (before, end);
}

static inline MkTerm *
spell_sum (const MkNode *nodes, const MkNode *node, MkSign sign, MkOp before, MkTerm *end)
{
  const MkNode *left = &nodes[node->left];
  const MkNode *right = &nodes[node->right];
  MkSign left_sign = node->value.num == 0 ? natural_sign (left) : sign;
  MkSign right_sign = node->kind == MK_NODE_SUM ? left_sign : mk_sign_opposite (left_sign);
  gboolean swap = (left->signs & left_sign) == 0
                  || (left_sign == MK_SIGN_MINUS && (right->signs & right_sign) == MK_SIGN_PLUS);
  const MkNode *second = swap ? left : right;
  gboolean subtract =
      (natural_sign (second) != (swap ? left_sign : right_sign)) != (before == MK_OP_SUBTRACT);

  end =
      spell_operand (nodes, swap ? right : left, swap ? right_sign : left_sign, TRUE, before, end);
  return spell_operand (nodes, second, natural_sign (second), TRUE,
                        subtract ? MK_OP_SUBTRACT : MK_OP_ADD, end);
}

static inline MkTerm *
spell_product (const MkNode *nodes, const MkNode *node, MkSign sign, MkOp before, MkTerm *end)
{
  const MkNode *left = &nodes[node->left];
  const MkNode *right = &nodes[node->right];
  MkSign right_sign = natural_sign (right);
  MkSign left_sign = right_sign == MK_SIGN_PLUS ? sign : mk_sign_opposite (sign);
  gboolean divide = (node->kind == MK_NODE_QUOTIENT) != (before == MK_OP_DIVIDE);

  if ((left->signs & left_sign) == 0)
    {
      left_sign = mk_sign_opposite (left_sign);
      right_sign = mk_sign_opposite (right_sign);
    }
  end = spell_operand (nodes, left, left_sign, FALSE, before, end);
  return spell_operand (nodes, right, right_sign, FALSE, divide ? MK_OP_DIVIDE : MK_OP_MULTIPLY,
                        end);
}

static MkTerm *
spell_operation (const MkNode *nodes, const MkNode *node, MkSign sign, MkOp before, MkTerm *end)
{
  return mk_node_kind_is_additive (node->kind) ? spell_sum (nodes, node, sign, before, end)
                                               : spell_product (nodes, node, sign, before, end);
}

MkExpression
mk_spell_node (const MkNode *nodes, MkNodeId id, MkSign sign)
{
  MkExpression sum = { 0 };

  sum.n_terms =
      (int) (spell_operand (nodes, &nodes[id], sign, TRUE, MK_OP_NONE, sum.terms) - sum.terms);
  return sum;
}

/* Without signs, nothing is ever turned round. */

static MkTerm *spell_in_order (const MkNode *nodes, const MkNode *node, MkOp before, MkTerm *end);

G_ALWAYS_INLINE static inline MkTerm *
spell_operand_in_order (const MkNode *nodes, const MkNode *node, gboolean in_sum, MkOp before,
                        MkTerm *end)
{
  if (node->kind == MK_NODE_CARD)
    *end++ = (MkTerm){ (gint16) node->left, MK_OP_NONE, 1 };
  else if (mk_node_kind_is_additive (node->kind) == in_sum)
    return spell_in_order (nodes, node, before, end);
  else
    end = spell_in_order (nodes, node, MK_OP_NONE, end);
  return append_op (before, end);
}

static MkTerm *
spell_in_order (const MkNode *nodes, const MkNode *node, MkOp before, MkTerm *end)
{
  static const guint8 inverses[] = { MK_OP_NONE, MK_OP_SUBTRACT, MK_OP_ADD, MK_OP_DIVIDE,
                                     MK_OP_MULTIPLY };
  const gboolean in_sum = mk_node_kind_is_additive (node->kind);
  const MkOp op = mk_operators[before].inverts ? inverses[node->kind] : node->kind;

  end = spell_operand_in_order (nodes, &nodes[node->left], in_sum, before, end);
  return spell_operand_in_order (nodes, &nodes[node->right], in_sum, op, end);
}

MkExpression
mk_spell_magnitude (const MkNode *nodes, MkNodeId id)
{
  MkExpression sum = { 0 };

  sum.n_terms =
      (int) (spell_operand_in_order (nodes, &nodes[id], TRUE, MK_OP_NONE, sum.terms) - sum.terms);
  return sum;
}
