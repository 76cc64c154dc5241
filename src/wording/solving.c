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
  if (closest->stopped)
    return g_strdup (_ ("Cancelled."));
  if (!closest->found)
    return g_strdup_printf (_ ("Nothing within %d of the target can be made."), MK_CLOSEST_REACH);
  g_autofree char *equation = mk_notation_equation (&closest->solution, style);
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
    case MK_REMEDY_POWERS:
      return _ ("It can be done with powers.");
    case MK_REMEDY_NONE:
    case MK_REMEDY_STOPPED:
    default:
      return NULL;
    }
}

char *
mk_word_technique (MkTechnique technique)
{
  static const char *const labels[MK_TECHNIQUE_END] = {
    [MK_TECHNIQUE_DIVIDE] = N_ ("Divide last"),
    [MK_TECHNIQUE_SUM] = N_ ("Add and subtract"),
    [MK_TECHNIQUE_ADD_ON] = N_ ("Get near, then add"),
    [MK_TECHNIQUE_TAKE_AWAY] = N_ ("Go over, then take away"),
    [MK_TECHNIQUE_CANCEL] = N_ ("Make 0 or 1 from spare cards"),
    [MK_TECHNIQUE_FRACTIONS] = N_ ("Use a fraction"),
    [MK_TECHNIQUE_POWER] = N_ ("Use a power"),
  };

  g_return_val_if_fail (technique.kind < MK_TECHNIQUE_END, NULL);
  if (technique.kind == MK_TECHNIQUE_FACTORS)
    /* Translators: a technique, such as “Make 3 × 8”. */
    return g_strdup_printf (_ ("Make %d × %d"), technique.smaller, technique.larger);
  return g_strdup (technique.kind == MK_TECHNIQUE_NONE ? "" : _ (labels[technique.kind]));
}
