/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/technique.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_IN_TIMES_TABLE 9

static const char *const names[MK_TECHNIQUE_END] = {
  [MK_TECHNIQUE_NONE] = "",         [MK_TECHNIQUE_FACTORS] = "",
  [MK_TECHNIQUE_DIVIDE] = "divide", [MK_TECHNIQUE_SUM] = "sum",
  [MK_TECHNIQUE_ADD_ON] = "add-on", [MK_TECHNIQUE_TAKE_AWAY] = "take-away",
  [MK_TECHNIQUE_CANCEL] = "cancel", [MK_TECHNIQUE_FRACTIONS] = "fractions",
  [MK_TECHNIQUE_POWER] = "power",
};

char *
mk_technique_name (MkTechnique technique)
{
  g_return_val_if_fail (technique.kind < MK_TECHNIQUE_END, NULL);
  if (technique.kind == MK_TECHNIQUE_FACTORS)
    return g_strdup_printf ("%dx%d", technique.smaller, technique.larger);
  return g_strdup (names[technique.kind]);
}

static gboolean
parse_factor (char *text, gint64 *factor)
{
  return g_ascii_string_to_signed (g_strstrip (text), 10, 2, MK_MAX_TARGET, factor, NULL);
}

/* Cuts @text up. */
static gboolean
parse_factors (char *text, MkTechnique *technique)
{
  char *sign = text + strspn (text, "0123456789 ");
  char *rest = g_utf8_next_char (sign);
  gint64 a;
  gint64 b;

  if (mk_op_spelled_by (g_utf8_get_char (sign)) != MK_OP_MULTIPLY)
    return FALSE;
  *sign = '\0';
  if (!parse_factor (text, &a) || !parse_factor (rest, &b) || a * b > MK_MAX_TARGET)
    return FALSE;
  *technique = (MkTechnique){ MK_TECHNIQUE_FACTORS, (int) MIN (a, b), (int) MAX (a, b) };
  return TRUE;
}

gboolean
mk_technique_parse (const char *name, MkTechnique *technique)
{
  if (!g_utf8_validate (name, -1, NULL))
    return FALSE;
  g_autofree char *text = g_strstrip (g_utf8_normalize (name, -1, G_NORMALIZE_NFKC));
  if (g_ascii_isdigit (*text))
    return parse_factors (text, technique);

  g_strdelimit (text, " _", '-');
  for (MkTechniqueKind kind = MK_TECHNIQUE_FACTORS + 1; kind < MK_TECHNIQUE_END; kind++)
    if (g_ascii_strcasecmp (text, names[kind]) == 0)
      {
        *technique = (MkTechnique){ kind };
        return TRUE;
      }
  return FALSE;
}

gboolean
mk_techniques_contain (const MkTechniques *self, MkTechnique technique)
{
  for (int i = 0; i < self->count; i++)
    if (mk_technique_equal (self->at[i], technique))
      return TRUE;
  return FALSE;
}

void
mk_techniques_add (MkTechniques *self, MkTechnique technique)
{
  if (technique.kind == MK_TECHNIQUE_NONE || mk_techniques_contain (self, technique))
    return;
  g_return_if_fail (self->count < MK_MAX_TECHNIQUES);
  self->at[self->count++] = technique;
}

static int
compare_techniques (const void *first, const void *second)
{
  const MkTechnique *a = first;
  const MkTechnique *b = second;

  if (a->kind != b->kind)
    return strcmp (names[a->kind], names[b->kind]);
  return a->smaller != b->smaller ? a->smaller - b->smaller : a->larger - b->larger;
}

void
mk_techniques_sort (MkTechniques *self)
{
  qsort (self->at, (gsize) self->count, sizeof self->at[0], compare_techniques);
}

static void
add_factors (MkTechniques *self, int product, int smaller)
{
  if (product % smaller == 0)
    mk_techniques_add (self, (MkTechnique){ MK_TECHNIQUE_FACTORS, smaller, product / smaller });
}

/* Those in the times table come first. */
static void
add_all_factors (MkTechniques *self, int product)
{
  int smaller = 2;

  for (; smaller * smaller <= product; smaller++)
    if (product / smaller <= LARGEST_IN_TIMES_TABLE)
      add_factors (self, product, smaller);
  while (--smaller >= 2)
    add_factors (self, product, smaller);
}

MkTechniques
mk_techniques_for (int target, const MkRules *rules)
{
  MkTechniques all = { 0 };

  g_return_val_if_fail (target >= -MK_MAX_TARGET && target <= MK_MAX_TARGET, all);
  if (target != 0)
    {
      const gboolean multiplies = mk_rules_allow (rules, MK_OP_MULTIPLY);
      const gboolean divides = mk_rules_allow (rules, MK_OP_DIVIDE);
      const struct
      {
        MkTechniqueKind kind;
        gboolean possible;
      } others[] = {
        { MK_TECHNIQUE_SUM, TRUE },
        /* The least are 1 ÷ 1 + 1 and 2 × 2 + 1. */
        { MK_TECHNIQUE_ADD_ON, multiplies && ABS (target) >= (divides ? 2 : 5) },
        { MK_TECHNIQUE_TAKE_AWAY, multiplies },
        { MK_TECHNIQUE_CANCEL, !rules->any_cards },
        { MK_TECHNIQUE_DIVIDE, divides },
        { MK_TECHNIQUE_FRACTIONS, divides && !rules->whole },
        { MK_TECHNIQUE_POWER, rules->powers },
      };

      if (multiplies)
        add_all_factors (&all, ABS (target));
      for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
        if (others[i].possible)
          mk_techniques_add (&all, (MkTechnique){ others[i].kind });
    }
  return all;
}
