/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules.h"

#include "core/names.h"

#include <glib/gi18n.h>

/* clang-format off */
const MkSwitch mk_switches[MK_N_SWITCHES] = {
  { "whole", "no-whole", "whole-numbers", G_STRUCT_OFFSET (MkRules, whole), MK_MAX_CARDS,
    N_ ("Whole numbers only"), N_ ("Whole numbers only"), N_ ("Allow fractions") },
  { "any-cards", "no-any-cards", "any-cards", G_STRUCT_OFFSET (MkRules, any_cards), MK_MAX_CARDS,
    N_ ("Cards may be left out"), N_ ("Cards may be left out"), N_ ("Every card must be used") },
  { "powers", "no-powers", "powers", G_STRUCT_OFFSET (MkRules, powers), MK_MAX_CARDS_WITH_POWERS,
    N_ ("Powers"), N_ ("Allow powers, for up to six cards"), N_ ("Allow no powers") },
  { "negatives", "no-negatives", "negatives", G_STRUCT_OFFSET (MkRules, negatives), MK_MAX_CARDS,
    N_ ("Red cards are negative"), N_ ("Deal negative cards too"), N_ ("Deal no negative cards") },
};
/* clang-format on */

static const char *const op_set_names[MK_N_OP_SETS] = {
  [MK_OP_SET_ALL] = "all",
  [MK_OP_SET_NO_DIVISION] = "no-division",
  [MK_OP_SET_ADD_SUBTRACT] = "add-subtract",
};

gboolean
mk_rules_equal (const MkRules *a, const MkRules *b)
{
  for (int i = 0; i < MK_N_SWITCHES; i++)
    if (MK_SWITCH (a, i) != MK_SWITCH (b, i))
      return FALSE;
  return a->ops == b->ops;
}

int
mk_rules_get_most_cards (const MkRules *self)
{
  int most = MK_MAX_CARDS;

  for (int i = 0; i < MK_N_SWITCHES; i++)
    if (MK_SWITCH (self, i))
      most = MIN (most, mk_switches[i].most_cards);
  return most;
}

void
mk_rules_fit (MkRules *self, int n_cards)
{
  for (int i = 0; i < MK_N_SWITCHES; i++)
    MK_SWITCH (self, i) &= n_cards <= mk_switches[i].most_cards;
}

char *
mk_rules_to_string (const MkRules *self)
{
  GString *text = g_string_new (op_set_names[self->ops]);

  for (int i = 0; i < MK_N_SWITCHES; i++)
    if (MK_SWITCH (self, i))
      g_string_append_printf (text, " %s", mk_switches[i].name);
  return g_string_free (text, FALSE);
}

gboolean
mk_rules_parse (const char *text, MkRules *rules)
{
  g_auto (GStrv) words = g_strsplit (text, " ", MK_N_SWITCHES + 2);
  int found = MK_FIND_NAME (words[0], op_set_names);

  *rules = (MkRules){ .ops = (MkOpSet) MAX (found, 0) };
  for (int i = 1; found >= 0 && words[i] != NULL; i++)
    {
      found = MK_FIND_NAME (words[i], mk_switches);
      if (found >= 0)
        MK_SWITCH (rules, found) = TRUE;
    }
  return found >= 0;
}
