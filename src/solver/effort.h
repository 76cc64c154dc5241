/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How much work a solution is for a person. docs/difficulty.md explains the model.
 *
 * It is all integer arithmetic, so that the order of solutions, the levels and therefore seeded
 * deals are the same on every machine. */
#pragma once

#include "solver/node.h"

/* A solution that takes this much more effort is half as likely to be the one found. */
#define MK_EFFORT_UNIT 256

/* Keeps efforts above zero, since some weights are negative. */
#define MK_BASE_EFFORT (8 * MK_EFFORT_UNIT)

typedef enum
{
  /* For each step */
  MK_WEIGHT_ADD,
  MK_WEIGHT_SUBTRACT,
  MK_WEIGHT_MULTIPLY,
  MK_WEIGHT_DIVIDE,
  MK_WEIGHT_SWITCH,    /* a sum within a product, or a product within a sum */
  MK_WEIGHT_TWO_SIDED, /* a sum of two results */
  MK_WEIGHT_PAIR,      /* a card divided by its equal */

  /* For each result on the way */
  MK_WEIGHT_SIZE, /* for each doubling */
  MK_WEIGHT_FRACTION,

  /* For a solution */
  MK_WEIGHT_FACTOR_PAIR, /* its last step multiplies two whole numbers */
  MK_WEIGHT_SPARE,       /* it cancels two or more spare cards; their steps count as well */

  /* For a hand */
  MK_WEIGHT_DISTINCT_CARD,
  MK_WEIGHT_ACE,

  MK_N_WEIGHTS,
} MkWeight;

typedef struct
{
  int of[MK_N_WEIGHTS];
} MkWeights;

extern const MkWeights mk_weights;

/* Fills in the signs, effort and need for fractions of a node and of all below it. */
void mk_node_rate (MkNode *nodes, MkNodeId id, const MkWeights *weights);

/* @core and @idle are rated; @idle is MK_NO_NODE if no spare cards are used. */
int mk_solution_effort (const MkNode *nodes, MkNodeId core, MkNodeId idle,
                        const MkWeights *weights);

static inline gboolean
mk_node_is_easier (const MkNode *a, const MkNode *b)
{
  return a->needs_fractions != b->needs_fractions ? b->needs_fractions : a->effort < b->effort;
}

/* log2 in effort units, linear between powers of two. 0 for 0. */
static inline int
mk_effort_log (guint64 value)
{
  int spare_bits = __builtin_clzll (value | 1);

  return (63 - spare_bits) * MK_EFFORT_UNIT + (int) (value << spare_bits >> 55 & 0xFF);
}

/* @size is the whole part of its magnitude. */
static inline int
mk_result_effort (guint64 size, gboolean is_fraction, const MkWeights *weights)
{
  return mk_effort_log (size) * weights->of[MK_WEIGHT_SIZE] / MK_EFFORT_UNIT
         + is_fraction * weights->of[MK_WEIGHT_FRACTION];
}

/* @left and @right are the last operators of its operands. Nobody has been timed with powers, so
 * one counts as a multiplication with a switch. */
static inline int
mk_step_effort (MkOp op, MkOp left, MkOp right, gboolean is_pair, const MkWeights *weights)
{
  const guint sums = 1U << MK_OP_ADD | 1U << MK_OP_SUBTRACT;
  const guint products = 1U << MK_OP_MULTIPLY | 1U << MK_OP_DIVIDE;
  const guint others = (op <= MK_OP_SUBTRACT ? products : sums) | 1U << MK_OP_POWER;
  const int n_switches = (int) ((others >> left & 1) + (others >> right & 1));

  if (op == MK_OP_POWER)
    return weights->of[MK_WEIGHT_MULTIPLY] + (n_switches + 1) * weights->of[MK_WEIGHT_SWITCH];
  return weights->of[MK_WEIGHT_ADD + (op - MK_OP_ADD)] + n_switches * weights->of[MK_WEIGHT_SWITCH]
         + (op == MK_OP_ADD && n_switches == 2) * weights->of[MK_WEIGHT_TWO_SIDED]
         + (op == MK_OP_DIVIDE && is_pair) * weights->of[MK_WEIGHT_PAIR];
}
