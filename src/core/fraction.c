/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/fraction.h"

static MkWide
magnitude (MkWide value)
{
  return value < 0 ? -value : value;
}

MkFraction
mk_fraction_new (MkWide num, MkWide den)
{
  MkWide divisor = magnitude (den);
  MkWide rest = magnitude (num);

  g_assert (divisor != 0);
  while (rest != 0)
    {
      MkWide next = divisor % rest;

      divisor = rest;
      rest = next;
    }
  if (den < 0)
    divisor = -divisor;
  return (MkFraction){ num / divisor, den / divisor };
}

/* By continued fractions, since cross-multiplying two large values would overflow. */
int
mk_fraction_compare (MkFraction a, MkFraction b)
{
  MkFraction a_rest = { a.num % a.den, a.den };
  MkFraction b_rest = { b.num % b.den, b.den };

  if (a.num / a.den != b.num / b.den)
    return a.num / a.den < b.num / b.den ? -1 : 1;
  if (a_rest.num == 0 || b_rest.num == 0 || (a_rest.num < 0) != (b_rest.num < 0))
    return (a_rest.num > b_rest.num) - (a_rest.num < b_rest.num);
  return mk_fraction_compare (mk_fraction_new (b_rest.den, b_rest.num),
                              mk_fraction_new (a_rest.den, a_rest.num));
}

static void
prepend_digits (GString *text, MkWide value)
{
  do
    {
      g_string_prepend_c (text, (char) ('0' + value % 10));
      value /= 10;
    }
  while (value != 0);
}

char *
mk_fraction_to_string (MkFraction value)
{
  GString *text = g_string_new (NULL);

  if (!mk_fraction_is_whole (value))
    {
      prepend_digits (text, value.den);
      g_string_prepend_c (text, '/');
    }
  prepend_digits (text, magnitude (value.num));
  if (value.num < 0)
    g_string_prepend_c (text, '-');
  return g_string_free (text, FALSE);
}
