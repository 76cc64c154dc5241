/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "wording/solving.h"

#include "wording/numbers.h"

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
  static const char *const sentences[MK_REMEDY_STOPPED + 1] = {
    [MK_REMEDY_FRACTIONS] = N_ ("It can be done with fractions."),
    [MK_REMEDY_MULTIPLICATION] = N_ ("It can be done with multiplication."),
    [MK_REMEDY_DIVISION] = N_ ("It can be done with all four operators."),
    [MK_REMEDY_DIVISION_AND_FRACTIONS] =
        N_ ("It can be done with all four operators and fractions."),
    [MK_REMEDY_POWERS] = N_ ("It can be done with powers."),
  };

  return sentences[remedy] != NULL ? _ (sentences[remedy]) : NULL;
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

char *
mk_word_techniques (const MkTechniques *techniques, const char *separator)
{
  g_auto (GStrv) names = g_new0 (char *, (gsize) techniques->count + 1);

  for (int i = 0; i < techniques->count; i++)
    names[i] = mk_word_technique (techniques->at[i]);
  return g_strjoinv (separator, names);
}

char *
mk_word_house_rules (const MkPuzzle *puzzle)
{
  const int n_cards = puzzle->hand.n_cards;
  char *rules = mk_word_items (
      n_cards != MK_DEFAULT_CARDS
          ? g_strdup_printf (ngettext ("%d card", "%d cards", (gulong) n_cards), n_cards)
          : g_strdup (""),
      g_strdup (puzzle->rules.ops != MK_OP_SET_ALL ? mk_notation_ops (puzzle->rules.ops) : ""),
      NULL);

  for (int i = 0; i < MK_N_SWITCHES; i++)
    if (MK_SWITCH (&puzzle->rules, i))
      rules = mk_word_items (rules, g_strdup (_ (mk_switches[i].label)), NULL);
  return rules;
}
