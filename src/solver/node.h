/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver's expressions: small nodes in one array, sharing their operands. */
#pragma once

#include "core/puzzle.h"

/* A magnitude. It is not kept in lowest terms, since a gcd would cost more than all the rest. */
typedef struct
{
  guint64 num;
  guint64 den;
} MkRatio;

/* A flattened sum has exactly one tree: a chain of SUMs for the added terms and, if any terms are
 * subtracted, one DIFFERENCE with a second chain on its right. Products are built likewise. */
typedef enum
{
  MK_NODE_CARD = MK_OP_NONE,
  MK_NODE_SUM = MK_OP_ADD,
  MK_NODE_DIFFERENCE = MK_OP_SUBTRACT,
  MK_NODE_PRODUCT = MK_OP_MULTIPLY,
  MK_NODE_QUOTIENT = MK_OP_DIVIDE,
} MkNodeKind;

typedef enum
{
  MK_SIGN_PLUS = 1,
  MK_SIGN_MINUS = 2,
  MK_SIGN_BOTH = MK_SIGN_PLUS | MK_SIGN_MINUS,
} MkSign;

typedef guint32 MkNodeId;
#define MK_NO_NODE 0

/* The sort key of a node whose right operand is the spare cards, and whose left is the core. */
#define MK_JOINS_SPARES G_MAXUINT16

typedef struct
{
  MkRatio value;
  MkNodeId left; /* for a card, the number that is written for its magnitude */
  MkNodeId right;
  guint16 sort_key; /* of its group of cards */
  guint8 kind;

  /* Few nodes end up in a solution, so these wait for mk_node_rate(). */
  guint8 signs; /* the MkSigns that it can be written with; 0 until rated */
  guint8 needs_fractions;
  gint16 effort;
} MkNode;

typedef struct
{
  MkNode *at; /* moves when a node is added */
  MkNodeId length;
  MkNodeId capacity;
} MkNodes;

void mk_nodes_init (MkNodes *nodes, MkNodeId capacity);
void mk_nodes_grow (MkNodes *nodes);

static inline MkNodeId
mk_nodes_add (MkNodes *nodes, MkNodeKind kind, MkNodeId left, MkNodeId right, MkRatio value,
              guint16 sort_key)
{
  if (G_UNLIKELY (nodes->length == nodes->capacity))
    mk_nodes_grow (nodes);
  nodes->at[nodes->length] = (MkNode){
    .value = value, .left = left, .right = right, .sort_key = sort_key, .kind = (guint8) kind
  };
  return nodes->length++;
}

/* The leaves are the first nodes. */
static inline MkNodeId
mk_node_of_leaf (int index)
{
  return (MkNodeId) index + 1;
}

static inline int
mk_node_leaf_index (MkNodeId card)
{
  return (int) card - 1;
}

static inline gboolean
mk_node_kind_is_additive (MkNodeKind kind)
{
  return kind == MK_NODE_SUM || kind == MK_NODE_DIFFERENCE;
}

static inline MkSign
mk_sign_of (int target)
{
  return target < 0 ? MK_SIGN_MINUS : MK_SIGN_PLUS;
}

static inline MkSign
mk_sign_opposite (MkSign signs)
{
  return (MkSign) ((signs & MK_SIGN_PLUS) << 1 | signs >> 1);
}

/* The signs that @node can be written with, given those of its operands. A sum can take a sign if
 * some term can be written first with the sign that this gives it. */
static inline MkSign
mk_node_signs (const MkNode *node, MkSign left, MkSign right)
{
  enum
  {
    P = MK_SIGN_PLUS,
    M = MK_SIGN_MINUS,
    B = MK_SIGN_BOTH
  };
  static const guint8 signs[][3][3] = {
    [MK_NODE_SUM] = { { P, B, B }, { B, M, B }, { B, B, B } },
    [MK_NODE_DIFFERENCE] = { { B, P, B }, { M, B, B }, { B, B, B } },
    [MK_NODE_PRODUCT] = { { P, M, B }, { M, P, B }, { B, B, B } },
    [MK_NODE_QUOTIENT] = { { P, M, B }, { M, P, B }, { B, B, B } },
  };

  return node->value.num == 0 ? MK_SIGN_BOTH : signs[node->kind][left - P][right - P];
}

static inline gboolean
mk_ratio_equal (MkRatio a, MkRatio b)
{
  __extension__ typedef unsigned __int128 Product;

  return (Product) a.num * b.den == (Product) b.num * a.den;
}

static inline gboolean
mk_ratio_obeys (MkRatio value, const MkRules *rules)
{
  return !rules->whole || value.num % value.den == 0;
}

static inline gboolean
mk_ratio_is_one (MkRatio value)
{
  return value.num == value.den;
}

/* Whether joining two nodes, neither with an idle group of its own, makes one: terms that total 0
 * or factors that come to 1, which could be struck out and leave a term or factor on top. */
gboolean mk_nodes_would_idle (const MkNode *nodes, MkNodeKind kind, const MkNode *left,
                              const MkNode *right);

/* Whether @right may come after the terms of @left in a chain. Terms of equal sort key are made of
 * equal cards, so they are in one table, and their place in it orders them. */
static inline gboolean
mk_nodes_extend_chain (const MkNode *nodes, MkNodeKind chain, const MkNode *left,
                       const MkNode *right)
{
  const MkNode *last = left->kind == chain ? &nodes[left->right] : left;

  return right->kind != chain
         && (last->sort_key < right->sort_key
             || (last->sort_key == right->sort_key && last <= right));
}

/* Adds a node if that is the one tree of a core. Otherwise returns MK_NO_NODE. */
static inline MkNodeId
mk_nodes_join (MkNodes *nodes, MkNodeKind kind, MkNodeId left_id, MkNodeId right_id, MkRatio value,
               guint16 sort_key)
{
  const MkNodeKind closed = mk_node_kind_is_additive (kind) ? MK_NODE_DIFFERENCE : MK_NODE_QUOTIENT;
  const MkNode *left = &nodes->at[left_id];
  const MkNode *right = &nodes->at[right_id];

  if (left->kind == closed || right->kind == closed
      || (kind != closed && !mk_nodes_extend_chain (nodes->at, kind, left, right))
      || mk_nodes_would_idle (nodes->at, kind, left, right))
    return MK_NO_NODE;
  return mk_nodes_add (nodes, kind, left_id, right_id, value, sort_key);
}
