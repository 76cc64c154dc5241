/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exact arithmetic on the values that a hand can reach. */
#pragma once

#include <glib.h>

/* Eight cards of 999 keep every numerator and denominator under 10^24, which needs 80 bits. */
__extension__ typedef __int128 MkWide;

/* Always in lowest terms, with a positive denominator. */
typedef struct
{
  MkWide num;
  MkWide den;
} MkFraction;

static inline MkFraction
mk_fraction_whole (gint64 value)
{
  return (MkFraction){ value, 1 };
}

static inline gboolean
mk_fraction_is_whole (MkFraction value)
{
  return value.den == 1;
}

static inline gboolean
mk_fraction_equal (MkFraction a, MkFraction b)
{
  return a.num == b.num && a.den == b.den;
}

/* @den must not be 0. */
MkFraction mk_fraction_new (MkWide num, MkWide den);

int mk_fraction_compare (MkFraction a, MkFraction b);

/* ASCII: "24", "-8/3". */
char *mk_fraction_to_string (MkFraction value);
