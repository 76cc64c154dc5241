/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any tree of magnitudes can be written with any signs on its cards, by exchanging + and −. What
 * is in doubt is the sign of the whole: 3 × 8 with a −3 is only ever −24, while 20 + 4 with a −4
 * is both 20 − (−4) and (−4) − 20.
 *
 * Spare cards that make −1 mostly multiply the whole core. Where that gives the wrong sign, they
 * multiply one term of a sum, which can then take either: 20 − 4 × (−1). */
#include "solver/signs.h"

#include "solver/spelling.h"

/* Hands out the leaves to the cards of a tree, from left to right. */
typedef struct
{
  const MkLeaves *leaves;
  const MkNode *nodes;
  guint unused;
  guint minuses; /* for the cards to come */
} Walk;

static inline Walk
walk_with (const MkLeaves *leaves, const MkNode *nodes, guint minuses)
{
  return (Walk){ leaves, nodes, (1U << leaves->count) - 1, minuses };
}

static inline int
take_leaf (Walk *walk, MkNodeId card)
{
  const MkLeaves *leaves = walk->leaves;
  const guint equals = walk->unused & leaves->equals[mk_node_leaf_index (card)];
  const guint negatives = equals & leaves->negatives & -(walk->minuses & 1);
  const int index = __builtin_ctz (negatives != 0 ? negatives : equals);

  walk->minuses >>= 1;
  walk->unused ^= 1U << index;
  return index;
}

/* A card has the signs of its magnitude, and minus is the sign after plus. */
static inline MkSign
signs_of_leaf (const Walk *walk, MkNodeId card, int index)
{
  return walk->nodes[card].signs + (walk->leaves->negatives >> index & 1);
}

/* Placing */

static MkSign signs_of_operation (Walk *walk, const MkNode *node);

static inline MkSign
signs_of (Walk *walk, MkNodeId id)
{
  if (walk->nodes[id].kind == MK_NODE_CARD)
    return signs_of_leaf (walk, id, take_leaf (walk, id));
  return signs_of_operation (walk, &walk->nodes[id]);
}

static MkSign
signs_of_operation (Walk *walk, const MkNode *node)
{
  const MkSign left = signs_of (walk, node->left);

  return mk_node_signs (node, left, signs_of (walk, node->right));
}

static MkNodeId
find_sum (const MkNode *nodes, MkNodeId id)
{
  if (nodes[id].kind == MK_NODE_CARD)
    return MK_NO_NODE;
  if (mk_node_kind_is_additive (nodes[id].kind))
    return id;
  const MkNodeId found = find_sum (nodes, nodes[id].left);
  return found != MK_NO_NODE ? found : find_sum (nodes, nodes[id].right);
}

/* A bit for each card, from @position on, whose magnitude the hand has with both signs. */
static guint
find_choices (const MkLeaves *leaves, const MkNode *nodes, MkNodeId id, int *position)
{
  if (nodes[id].kind == MK_NODE_CARD)
    {
      const guint equals = leaves->equals[mk_node_leaf_index (id)];

      return (guint) ((equals & leaves->negatives) != 0 && (equals & ~leaves->negatives) != 0)
             << (*position)++;
    }
  const guint choices = find_choices (leaves, nodes, nodes[id].left, position);
  return choices | find_choices (leaves, nodes, nodes[id].right, position);
}

static gboolean
spares_make_minus_one (Walk *walk, const MkNode *root)
{
  signs_of (walk, root->left);
  return (signs_of (walk, root->right) & MK_SIGN_MINUS) != 0;
}

gboolean
mk_signs_place (const MkLeaves *leaves, const MkNode *nodes, MkNodeId root, MkSign sign,
                MkMinuses *minuses)
{
  Walk walk = walk_with (leaves, nodes, 0);
  int n_cards = 0;

  *minuses = 0;
  if ((signs_of (&walk, root) & sign) != 0)
    return TRUE;

  const guint choices = find_choices (leaves, nodes, root, &n_cards);
  const int n_passes = 1
                       + (nodes[root].sort_key == MK_JOINS_SPARES
                          && find_sum (nodes, nodes[root].left) != MK_NO_NODE);
  for (int turns_a_term = 0; turns_a_term < n_passes; turns_a_term++)
    do
      {
        walk = walk_with (leaves, nodes, *minuses);
        if (turns_a_term ? spares_make_minus_one (&walk, &nodes[root])
                         : (signs_of (&walk, root) & sign) != 0)
          return TRUE;
        *minuses = (MkMinuses) ((*minuses - choices) & choices); /* the next subset */
      }
    while (*minuses != 0);
  return FALSE;
}

/* Spelling */

/* A tree of its own, since the search's trees share their nodes. */
typedef struct
{
  Walk walk;
  gboolean labels;
  guint spares;
  MkNodeId length;
  MkNode nodes[1 + MK_MAX_TERMS];
} Copy;

static void copy_operands (Copy *copy, MkNode *node);

G_ALWAYS_INLINE static inline MkNodeId
copy_node (Copy *copy, MkNodeId id)
{
  const MkNodeId own_id = copy->length++;
  MkNode *node = &copy->nodes[own_id];

  *node = copy->walk.nodes[id];
  if (node->kind == MK_NODE_CARD)
    {
      const int index = take_leaf (&copy->walk, id);

      node->left = (MkNodeId) (copy->labels ? copy->walk.leaves->labels[index] : index);
      node->signs = (guint8) signs_of_leaf (&copy->walk, id, index);
    }
  else
    copy_operands (copy, node);
  return own_id;
}

static void
copy_operands (Copy *copy, MkNode *node)
{
  const MkNodeId left = copy_node (copy, node->left);
  const guint unused = copy->walk.unused;
  const MkNodeId right = copy_node (copy, node->right);

  if (node->sort_key == MK_JOINS_SPARES)
    copy->spares = unused & ~copy->walk.unused;
  node->left = left;
  node->right = right;
  node->signs = (guint8) mk_node_signs (node, copy->nodes[left].signs, copy->nodes[right].signs);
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
  Copy copy;

  copy.walk = walk_with (leaves, nodes, minuses);
  copy.labels = spares == NULL;
  copy.spares = 0;
  copy.length = MK_NO_NODE + 1;
  root = copy_node (&copy, root);
  if ((copy.nodes[root].signs & sign) == 0)
    root = turn_a_term (copy.nodes, root);
  if (spares != NULL)
    *spares = copy.spares;
  return mk_spell_node (copy.nodes, root, sign);
}
