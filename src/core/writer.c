/* Nodes hold magnitudes, and the game has no leading minus. A negative value is written by turning
 * a subtraction round: −(4 × (7 − 1)) is 4 × (1 − 7).
 *
 * Brackets go only round a sum within a product. Where a chain follows − or ÷, its own operators
 * are inverted instead: 9 − (2 + 3) is 9 − 2 − 3.
 */
#include "core/writer.h"

static char *write_operation (const MkNode *nodes, const MkNode *node, MkSign sign,
                              gboolean inverted, char *text);

static inline MkSign
natural_sign (const MkNode *node)
{
  return (node->signs & MK_SIGN_PLUS) != 0 ? MK_SIGN_PLUS : MK_SIGN_MINUS;
}

static inline char *
write_card (guint number, char *text)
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
write_term (const MkNode *nodes, const MkNode *node, MkSign sign, gboolean inverted, char *text)
{
  if (node->kind == MK_NODE_CARD)
    return write_card (node->left, text);
  return write_operation (nodes, node, sign, inverted && mk_node_kind_is_additive (node->kind),
                          text);
}

static inline char *
write_factor (const MkNode *nodes, const MkNode *node, MkSign sign, gboolean inverted, char *text)
{
  if (node->kind == MK_NODE_CARD)
    return write_card (node->left, text);
  if (!mk_node_kind_is_additive (node->kind))
    return write_operation (nodes, node, sign, inverted, text);
  *text++ = '(';
  text = write_operation (nodes, node, sign, FALSE, text);
  *text++ = ')';
  return text;
}

static inline char *
write_sum (const MkNode *nodes, const MkNode *node, MkSign sign, gboolean inverted, char *text)
{
  const MkNode *left = &nodes[node->left];
  const MkNode *right = &nodes[node->right];
  MkSign left_sign = node->value.num == 0 ? natural_sign (left) : sign;
  MkSign right_sign = node->kind == MK_NODE_SUM ? left_sign : mk_sign_opposite (left_sign);
  gboolean swap = (left->signs & left_sign) == 0
                  || (left_sign == MK_SIGN_MINUS && (right->signs & right_sign) == MK_SIGN_PLUS);
  const MkNode *second = swap ? left : right;
  gboolean subtract = (natural_sign (second) != (swap ? left_sign : right_sign)) != inverted;

  text = write_term (nodes, swap ? right : left, swap ? right_sign : left_sign, inverted, text);
  *text++ = (char) (subtract ? MK_OP_SUBTRACT : MK_OP_ADD);
  return write_term (nodes, second, natural_sign (second), subtract, text);
}

static inline char *
write_product (const MkNode *nodes, const MkNode *node, MkSign sign, gboolean inverted, char *text)
{
  const MkNode *left = &nodes[node->left];
  const MkNode *right = &nodes[node->right];
  MkSign right_sign = natural_sign (right);
  MkSign left_sign = right_sign == MK_SIGN_PLUS ? sign : mk_sign_opposite (sign);
  gboolean divide = (node->kind == MK_NODE_QUOTIENT) != inverted;

  if ((left->signs & left_sign) == 0)
    {
      left_sign = mk_sign_opposite (left_sign);
      right_sign = mk_sign_opposite (right_sign);
    }
  text = write_factor (nodes, left, left_sign, inverted, text);
  *text++ = (char) (divide ? MK_OP_DIVIDE : MK_OP_MULTIPLY);
  return write_factor (nodes, right, right_sign, divide, text);
}

static char *
write_operation (const MkNode *nodes, const MkNode *node, MkSign sign, gboolean inverted,
                 char *text)
{
  return mk_node_kind_is_additive (node->kind) ? write_sum (nodes, node, sign, inverted, text)
                                               : write_product (nodes, node, sign, inverted, text);
}

char *
mk_write_node (const MkNode *nodes, MkNodeId id, MkSign sign, char *text)
{
  text = write_term (nodes, &nodes[id], sign, FALSE, text);
  *text = '\0';
  return text;
}
