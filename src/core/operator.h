/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one table of operators. A new operator is a row in it, and its arithmetic. */
#pragma once

#include "core/fraction.h"

/* In a sum with a power, no numerator or denominator is larger. */
#define MK_POWER_LIMIT G_GINT64_CONSTANT (1000000000000000)

typedef enum
{
  MK_OP_NONE, /* a card */
  MK_OP_ADD,
  MK_OP_SUBTRACT,
  MK_OP_MULTIPLY,
  MK_OP_DIVIDE,
  MK_OP_POWER,
  MK_OP_END,
} MkOp;

/* The sets of + − × ÷ to play with. Each holds the ones after it. The values are stored. */
typedef enum
{
  MK_OP_SET_ALL,
  MK_OP_SET_NO_DIVISION,
  MK_OP_SET_ADD_SUBTRACT,
  MK_N_OP_SETS,
} MkOpSet;

/* Why a step cannot be taken. */
typedef enum
{
  MK_FAULT_NONE,

  /* In any game */
  MK_FAULT_DIVISION_BY_ZERO,
  MK_FAULT_POWER_OF_ZERO, /* with an exponent of zero or less */
  MK_FAULT_ROOT,          /* an exponent that is not whole */
  MK_FAULT_TOO_LARGE,

  /* Under some rules */
  MK_FAULT_OPERATOR_LEFT_OUT,
  MK_FAULT_FRACTION,
  MK_FAULT_NEGATIVE_STEP,
} MkFault;

typedef enum
{
  MK_PRECEDENCE_SUM,
  MK_PRECEDENCE_PRODUCT,
  MK_PRECEDENCE_POWER,
  MK_PRECEDENCE_CARD,
} MkPrecedence;

typedef struct
{
  const char *sign;      /* as it is printed */
  const char *spellings; /* every character that people type for it */
  const char *name;      /* to be translated */
  char ascii;
  MkPrecedence precedence;
  gboolean commutes;
  gboolean inverts;       /* it undoes the other operator of its precedence */
  gboolean right_to_left; /* a ^ b ^ c is a ^ (b ^ c) */
  MkOpSet smallest_set;   /* of those that hold it */

  /* Exact for any operands: what does not fit is MK_FAULT_TOO_LARGE. */
  MkFault (*apply) (MkFraction left, MkFraction right, MkFraction *result);
} MkOperator;

extern const MkOperator mk_operators[MK_OP_END];

/* The operator that @character spells, or MK_OP_NONE. */
MkOp mk_op_spelled_by (gunichar character);

static inline gboolean
mk_op_is_additive (MkOp op)
{
  return mk_operators[op].precedence == MK_PRECEDENCE_SUM;
}

/* Whether an operand that ends in @inner needs brackets to stay one operand of @outer. */
static inline gboolean
mk_op_needs_brackets (MkOp outer, MkOp inner, gboolean on_the_right)
{
  return mk_operators[inner].precedence
         < mk_operators[outer].precedence + (on_the_right != mk_operators[outer].right_to_left);
}

gboolean mk_fraction_exceeds_power_limit (MkFraction value);
