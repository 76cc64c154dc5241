/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any tree of magnitudes can be written with any signs on its cards, by exchanging + and −. What
 * is in doubt is the sign of the whole: 3 × 8 with a −3 is only ever −24, while 20 + 4 with a −4
 * is both 20 − (−4) and (−4) − 20.
 *
 * Spare cards that make −1 mostly multiply the whole core. Where that gives the wrong sign, they
 * multiply one term of a sum, which can then take either: 20 − 4 × (−1). */
#include "solver/signs.h"

#include "solver/spelling.h"

/* Placing */

typedef struct
{
  const MkNode *nodes;
  MkNodeId root;
  MkSign sign;
  gboolean turns_a_term;
  int n_cards;
  guint8 magnitudes[MK_MAX_CARDS]; /* of each card of the tree, as the first leaf that has it */
  guint8 unused[MK_MAX_CARDS][2];  /* for each magnitude, how many positive and negative leaves */
} Placing;

static void
list_cards (Placing *placing, const MkLeaves *leaves, MkNodeId id)
{
  const MkNode *node = &placing->nodes[id];

  if (node->kind == MK_NODE_CARD)
    {
      placing->magnitudes[placing->n_cards++] = leaves->first_equal[mk_node_leaf_index (id)];
      return;
    }
  list_cards (placing, leaves, node->left);
  list_cards (placing, leaves, node->right);
}

static inline MkSign
take_card_sign (const MkNode *card, guint *minuses)
{
  const gboolean negative = (*minuses & 1) != 0;

  *minuses >>= 1;
  if (card->value.num == 0)
    return MK_SIGN_BOTH;
  return negative ? MK_SIGN_MINUS : MK_SIGN_PLUS;
}

static MkSign
signs_with (const MkNode *nodes, const MkNode *node, guint *minuses)
{
  MkSign left;

  if (node->kind == MK_NODE_CARD)
    return take_card_sign (node, minuses);
  left = signs_with (nodes, &nodes[node->left], minuses);
  return mk_node_signs (node, left, signs_with (nodes, &nodes[node->right], minuses));
}

static gboolean
gives_sign (const Placing *placing, guint minuses)
{
  const MkNode *root = &placing->nodes[placing->root];

  if (!placing->turns_a_term)
    return (signs_with (placing->nodes, root, &minuses) & placing->sign) != 0;
  signs_with (placing->nodes, &placing->nodes[root->left], &minuses);
  return (signs_with (placing->nodes, &placing->nodes[root->right], &minuses) & MK_SIGN_MINUS) != 0;
}

static gboolean
place_from (Placing *placing, int card, guint so_far, MkMinuses *minuses)
{
  if (card == placing->n_cards)
    {
      *minuses = (MkMinuses) so_far;
      return gives_sign (placing, so_far);
    }
  for (guint negative = 0; negative <= 1; negative++)
    {
      guint8 *unused = &placing->unused[placing->magnitudes[card]][negative];

      if (*unused == 0)
        continue;
      --*unused;
      if (place_from (placing, card + 1, so_far | negative << card, minuses))
        return TRUE;
      ++*unused;
    }
  return FALSE;
}

static MkNodeId
find_sum (const MkNode *nodes, MkNodeId id)
{
  MkNodeId found;

  if (nodes[id].kind == MK_NODE_CARD)
    return MK_NO_NODE;
  if (mk_node_kind_is_additive (nodes[id].kind))
    return id;
  found = find_sum (nodes, nodes[id].left);
  return found != MK_NO_NODE ? found : find_sum (nodes, nodes[id].right);
}

gboolean
mk_signs_place (const MkLeaves *leaves, const MkNode *nodes, MkNodeId root, MkSign sign,
                MkMinuses *minuses)
{
  Placing placing = { nodes, root, sign };

  for (int i = 0; i < leaves->count; i++)
    placing.unused[leaves->first_equal[i]][leaves->values[i].num < 0]++;
  list_cards (&placing, leaves, root);
  if (place_from (&placing, 0, 0, minuses))
    return TRUE;
  placing.turns_a_term =
      nodes[root].sort_key == MK_JOINS_SPARES && find_sum (nodes, nodes[root].left) != MK_NO_NODE;
  return placing.turns_a_term && place_from (&placing, 0, 0, minuses);
}

/* Spelling */

/* A tree of its own, since the search's trees share their nodes. */
typedef struct
{
  const MkLeaves *leaves;
  const MkNode *shared;
  guint minuses;
  guint used;
  guint spares;
  MkNodeId length;
  MkNode *nodes;
} Copy;

static inline MkNodeId
take_leaf (Copy *copy, int like, gboolean negative)
{
  MkNodeId index = copy->leaves->first_equal[like];

  while ((copy->used >> index & 1) != 0 || (copy->leaves->values[index].num < 0) != negative)
    index++;
  copy->used |= 1U << index;
  return index;
}

static MkNodeId
copy_node (Copy *copy, MkNodeId id)
{
  const MkNodeId own_id = copy->length++;
  MkNode *node = &copy->nodes[own_id];
  guint used_before;

  *node = copy->shared[id];
  if (node->kind == MK_NODE_CARD)
    {
      node->signs = (guint8) take_card_sign (node, &copy->minuses);
      node->left = take_leaf (copy, mk_node_leaf_index (id), node->signs == MK_SIGN_MINUS);
      return own_id;
    }
  node->left = copy_node (copy, node->left);
  used_before = copy->used;
  node->right = copy_node (copy, node->right);
  if (node->sort_key == MK_JOINS_SPARES)
    copy->spares = copy->used & ~used_before;
  node->signs =
      (guint8) mk_node_signs (node, copy->nodes[node->left].signs, copy->nodes[node->right].signs);
  return own_id;
}

static void
sign_again (MkNode *nodes, MkNode *node)
{
  if (node->kind == MK_NODE_CARD)
    return;
  sign_again (nodes, &nodes[node->left]);
  sign_again (nodes, &nodes[node->right]);
  node->signs = (guint8) mk_node_signs (node, nodes[node->left].signs, nodes[node->right].signs);
}

/* Moves the spare cards from the whole core to the last term of a sum, and returns the new root. */
static MkNodeId
turn_a_term (MkNode *nodes, MkNodeId root)
{
  const MkNodeId core = nodes[root].left;
  MkNode *sum = &nodes[find_sum (nodes, core)];

  while (mk_node_kind_is_additive (nodes[sum->right].kind))
    sum = &nodes[sum->right];
  nodes[root].left = sum->right;
  sum->right = root;
  sign_again (nodes, &nodes[core]);
  return core;
}

MkExpression
mk_signs_spell (const MkLeaves *leaves, const MkNode *nodes, MkNodeId root, MkSign sign,
                MkMinuses minuses, guint *spares)
{
  MkNode own[1 + MK_MAX_TERMS];
  Copy copy = { leaves, nodes, minuses, .length = MK_NO_NODE + 1, .nodes = own };

  root = copy_node (&copy, root);
  if ((own[root].signs & sign) == 0)
    root = turn_a_term (own, root);
  *spares = copy.spares;
  return mk_spell_node (own, root, sign);
}
