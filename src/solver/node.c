/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/node.h"

void
mk_nodes_init (MkNodes *nodes, MkNodeId capacity)
{
  nodes->at = g_new (MkNode, capacity);
  nodes->capacity = capacity;
  nodes->at[MK_NO_NODE] = (MkNode){ 0 };
  nodes->length = 1;
}

void
mk_nodes_grow (MkNodes *nodes)
{
  nodes->capacity *= 2;
  nodes->at = g_renew (MkNode, nodes->at, nodes->capacity);
}

typedef struct
{
  MkWide num;
  MkWide den;
} Subtotal;

#define MAX_SUBTOTALS (1 << (MK_MAX_CARDS - 1))

/* Lists the value of every selection from a chain's terms: the empty one first, the full one last.
 */
static int
list_subtotals (const MkNode *nodes, const MkNode *node, MkNodeKind chain, Subtotal *subtotals)
{
  int count = 1;

  subtotals[0] = (Subtotal){ chain == MK_NODE_PRODUCT, 1 };
  for (;; node = &nodes[node->left])
    {
      MkRatio term = node->kind == chain ? nodes[node->right].value : node->value;

      for (int i = 0; i < count; i++)
        {
          Subtotal so_far = subtotals[i];

          subtotals[count + i].num = chain == MK_NODE_PRODUCT
                                         ? so_far.num * term.num
                                         : so_far.num * term.den + so_far.den * term.num;
          subtotals[count + i].den = so_far.den * term.den;
        }
      count *= 2;
      if (node->kind != chain)
        return count;
    }
}

gboolean
mk_nodes_would_idle (const MkNode *nodes, MkNodeKind kind, const MkNode *left, const MkNode *right)
{
  MkNodeKind chain = mk_node_kind_is_additive (kind) ? MK_NODE_SUM : MK_NODE_PRODUCT;
  MkRatio cancelled =
      kind == MK_NODE_PRODUCT ? (MkRatio){ right->value.den, right->value.num } : right->value;
  Subtotal tops[MAX_SUBTOTALS];
  Subtotal bottoms[MAX_SUBTOTALS];

  if (kind == MK_NODE_SUM)
    return FALSE;
  if (chain == MK_NODE_PRODUCT && mk_ratio_is_one (right->value))
    return TRUE;
  if (kind == MK_NODE_PRODUCT && mk_ratio_is_one (left->value))
    return TRUE;
  if (left->kind != chain)
    return FALSE;

  /* What is left to find is a part of the left chain that some of the right one cancels. */
  if (nodes[left->left].kind != chain && right->kind != chain)
    return mk_ratio_equal (nodes[left->left].value, cancelled)
           | mk_ratio_equal (nodes[left->right].value, cancelled);
  const int n_tops = list_subtotals (nodes, left, chain, tops);
  const int n_bottoms = list_subtotals (nodes, right, chain, bottoms);
  if (kind == MK_NODE_PRODUCT)
    bottoms[1] = (Subtotal){ cancelled.num, cancelled.den };
  for (int top = 1; top < n_tops - 1; top++)
    for (int bottom = 1; bottom < n_bottoms; bottom++)
      if (tops[top].num * bottoms[bottom].den == bottoms[bottom].num * tops[top].den)
        return TRUE;
  return FALSE;
}
