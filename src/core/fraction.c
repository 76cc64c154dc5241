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

gboolean
mk_fraction_apply (MkFraction a, MkOp op, MkFraction b, MkFraction *result)
{
  if (op == MK_OP_ADD)
    *result = mk_fraction_new (a.num * b.den + b.num * a.den, a.den * b.den);
  else if (op == MK_OP_SUBTRACT)
    *result = mk_fraction_new (a.num * b.den - b.num * a.den, a.den * b.den);
  else if (op == MK_OP_MULTIPLY)
    *result = mk_fraction_new (a.num * b.num, a.den * b.den);
  else if (b.num != 0)
    *result = mk_fraction_new (a.num * b.den, a.den * b.num);
  else
    return FALSE;
  return TRUE;
}

int
mk_fraction_compare (MkFraction a, MkFraction b)
{
  MkWide gap = a.num * b.den - b.num * a.den;

  return (gap > 0) - (gap < 0);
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
