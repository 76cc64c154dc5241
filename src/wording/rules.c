/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "wording/rules.h"

#include "text/notation.h"

#include <glib/gi18n.h>

char *
mk_word_house_rules (const MkPuzzle *puzzle)
{
  int n_cards = puzzle->hand.n_cards;
  g_autofree char *cards =
      g_strdup_printf (ngettext ("%d card", "%d cards", (gulong) n_cards), n_cards);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (n_cards != MK_DEFAULT_CARDS)
    g_strv_builder_add (builder, cards);
  if (puzzle->rules.ops != MK_OP_SET_ALL)
    g_strv_builder_add (builder, mk_notation_ops (puzzle->rules.ops));
  for (int i = 0; i < MK_N_SWITCHES; i++)
    if (MK_SWITCH (&puzzle->rules, i))
      g_strv_builder_add (builder, _ (mk_switches[i].label));
  g_auto (GStrv) rules = g_strv_builder_end (builder);
  return g_strjoinv ("  ·  ", rules);
}
