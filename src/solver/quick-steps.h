/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The arithmetic in the forward search's inner loop. Operands are in lowest terms. */
#pragma once

#include "solver/unreduced.h"

/* 2^50 is past MK_POWER_LIMIT. */
#define MK_POWER_LIMIT_BITS 49

/* As mk_operators[] has it, but most powers are far too large, and this is quick to see that. The
 * operands are within the limit, and the power is at least small. */
static inline gboolean
mk_raise_to (MkFraction base, MkFraction exponent, MkFraction *power)
{
  const guint64 largest = MAX ((guint64) ABS ((gint64) base.num), (guint64) base.den);
  gint64 n_factors = ABS ((gint64) exponent.num);

  if (exponent.den != 1 || (base.num == 0 && exponent.num <= 0))
    return FALSE;
  if (largest == 1)
    n_factors = 2 + (n_factors & 1);
  if (n_factors * (63 - __builtin_clzll (largest)) > MK_POWER_LIMIT_BITS)
    return FALSE;
  for (*power = mk_fraction_whole (1); n_factors > 0; n_factors--)
    {
      *power = mk_unreduced_apply_small (MK_OP_MULTIPLY, *power, base);
      if (!mk_unreduced_is_small (*power))
        return FALSE;
    }
  if (exponent.num < 0)
    *power = mk_unreduced_apply_small (MK_OP_DIVIDE, mk_fraction_whole (1), *power);
  return TRUE;
}

/* But for 0 and ±1, a whole power is one whole number, or it is a multiple of that one's square. */
static inline gboolean
mk_might_be_power (MkFraction base, MkFraction exponent, int target)
{
  const MkWide factor = exponent.num < 0 ? base.den : ABS (base.num);
  const MkWide divisor = exponent.num < 0 ? ABS (base.num) : base.den;

  if (exponent.den != 1 || ABS (target) <= 1)
    return exponent.den == 1;
  if (divisor != 1 || factor <= 1 || factor > ABS (target)
      || ABS (exponent.num) > MK_POWER_LIMIT_BITS)
    return FALSE;
  return ABS (exponent.num) == 1 ? factor == ABS (target)
                                 : target % (gint64) (factor * factor) == 0;
}

/* FALSE if no one step makes @target of @a and @b. The low bits alone rule out nearly all. */
static inline gboolean
mk_might_make (MkFraction a, MkFraction b, int target)
{
  const guint64 goal = (guint64) target;
  const guint64 a_scaled = (guint64) a.num * (guint64) b.den;
  const guint64 b_scaled = (guint64) b.num * (guint64) a.den;
  const guint64 goal_scaled = goal * (guint64) a.den * (guint64) b.den;

  return a_scaled + b_scaled == goal_scaled || a_scaled - b_scaled == goal_scaled
         || b_scaled - a_scaled == goal_scaled || (guint64) a.num * (guint64) b.num == goal_scaled
         || a_scaled == goal * b_scaled || b_scaled == goal * a_scaled
         || mk_might_be_power (a, b, target) || mk_might_be_power (b, a, target);
}
