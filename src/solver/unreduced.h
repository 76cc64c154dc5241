/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Arithmetic for loops that cannot afford a gcd at each step. Denominators are positive, but
 * fractions are not in lowest terms, so core/fraction.h takes them only once reduced. */
#pragma once

#include "core/operator.h"

static inline MkFraction
mk_unreduced_magnitude (MkFraction value)
{
  return (MkFraction){ ABS (value.num), value.den };
}

/* The product of two such numerators or denominators and a target fits in an MkWide. */
static inline gboolean
mk_unreduced_is_small (MkFraction value)
{
  return (ABS (value.num) | value.den) >> 52 == 0;
}

static inline gboolean
mk_unreduced_is_whole (MkFraction value)
{
  return value.den == 1 || value.num % value.den == 0;
}

/* mk_fraction_new(), in 64 bits where they will do. */
static inline MkFraction
mk_unreduced_reduce (MkFraction value)
{
  guint64 divisor = (guint64) value.den;
  guint64 rest = (guint64) ABS (value.num);

  if (value.den == 1)
    return value;
  if (!mk_unreduced_is_small (value))
    return mk_fraction_new (value.num, value.den);
  while (rest != 0)
    {
      const guint64 next = divisor % rest;

      divisor = rest;
      rest = next;
    }
  return (MkFraction){ (gint64) value.num / (gint64) divisor,
                       (gint64) value.den / (gint64) divisor };
}

/* @a and @b are small, @op is no power, and it does not divide by zero. */
static inline MkFraction
mk_unreduced_apply_small (MkOp op, MkFraction a, MkFraction b)
{
  const MkWide a_scaled = (MkWide) (gint64) a.num * (gint64) b.den;
  const MkWide b_scaled = (MkWide) (gint64) b.num * (gint64) a.den;
  const MkWide den = (MkWide) (gint64) a.den * (gint64) b.den;

  if (op == MK_OP_MULTIPLY)
    return (MkFraction){ (MkWide) (gint64) a.num * (gint64) b.num, den };
  if (op == MK_OP_DIVIDE)
    return b_scaled < 0 ? (MkFraction){ -a_scaled, -b_scaled } : (MkFraction){ a_scaled, b_scaled };
  return (MkFraction){ op == MK_OP_ADD ? a_scaled + b_scaled : a_scaled - b_scaled, den };
}

/* For any operands. Returns FALSE if the step has no value, or one that does not fit. */
static inline gboolean
mk_unreduced_apply (MkOp op, MkFraction a, MkFraction b, MkFraction *result)
{
  if (op == MK_OP_POWER || b.num == 0 || !mk_unreduced_is_small (a) || !mk_unreduced_is_small (b))
    return mk_operators[op].apply (mk_unreduced_reduce (a), mk_unreduced_reduce (b), result)
           == MK_FAULT_NONE;
  *result = mk_unreduced_apply_small (op, a, b);
  return TRUE;
}
