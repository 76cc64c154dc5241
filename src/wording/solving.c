/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "wording/solving.h"

#include <glib/gi18n.h>

const char *
mk_word_level (MkLevel level)
{
  static const char *const labels[MK_N_LEVELS] = { N_ ("Easy"), N_ ("Medium"), N_ ("Hard") };

  g_return_val_if_fail (level < MK_N_LEVELS, "");
  return _ (labels[level]);
}

char *
mk_word_closest (const MkClosest *closest, MkPowerStyle style)
{
  g_autofree char *equation = NULL;

  if (!closest->found)
    return g_strdup_printf (_ ("Nothing within %d of the target can be made."), MK_CLOSEST_REACH);
  equation = mk_notation_equation (&closest->solution, style);
  /* Translators: %s is a sum such as “(1 + 1 + 1) × 7 = 21”. */
  return g_strdup_printf (_ ("Closest: %s"), equation);
}

const char *
mk_word_remedy (MkRemedy remedy)
{
  switch (remedy)
    {
    case MK_REMEDY_FRACTIONS:
      return _ ("It can be done with fractions.");
    case MK_REMEDY_MULTIPLICATION:
      return _ ("It can be done with multiplication.");
    case MK_REMEDY_DIVISION:
      return _ ("It can be done with all four operators.");
    case MK_REMEDY_DIVISION_AND_FRACTIONS:
      return _ ("It can be done with all four operators and fractions.");
    case MK_REMEDY_NONE:
    default:
      return NULL;
    }
}
