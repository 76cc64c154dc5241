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
  g_auto (GStrv) rules = NULL;

  if (n_cards != MK_DEFAULT_CARDS)
    g_strv_builder_add (builder, cards);
  if (puzzle->rules.ops != MK_OP_SET_ALL)
    g_strv_builder_add (builder, mk_notation_ops (puzzle->rules.ops));
  if (puzzle->rules.whole)
    g_strv_builder_add (builder, _ ("Whole numbers only"));
  if (puzzle->rules.any_cards)
    g_strv_builder_add (builder, _ ("Cards may be left out"));
  if (puzzle->rules.powers)
    g_strv_builder_add (builder, _ ("Powers"));
  if (puzzle->rules.negatives)
    g_strv_builder_add (builder, _ ("Red cards are negative"));
  rules = g_strv_builder_end (builder);
  return g_strjoinv ("  ·  ", rules);
}
