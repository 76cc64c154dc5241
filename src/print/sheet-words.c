/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/sheet-words.h"

#include "text/notation.h"
#include "wording/rules.h"
#include "wording/solving.h"

#include <glib/gi18n.h>

char *
mk_sheet_word_usual_title (const MkSheetPlan *plan)
{
  g_return_val_if_fail (plan != NULL, NULL);
  return plan->has_one_target ? mk_notation_goal (plan->target) : g_strdup (_ ("Make the Target"));
}

char *
mk_sheet_word_title (const MkWorksheet *sheet)
{
  g_return_val_if_fail (sheet != NULL, NULL);
  return sheet->options.title[0] != '\0' ? g_strdup (sheet->options.title)
                                         : mk_sheet_word_usual_title (&sheet->plan);
}

static void
add_sentence (char **text, const char *sentence)
{
  g_autofree char *before = *text;

  /* Translators: two sentences, one after the other. */
  *text = g_strdup_printf (C_ ("sentences", "%s %s"), before, sentence);
}

char *
mk_sheet_word_instructions (const MkWorksheet *sheet)
{
  const MkSheetPlan *plan;
  g_autofree char *target = NULL;
  char *text;

  g_return_val_if_fail (sheet != NULL, NULL);
  plan = &sheet->plan;
  target = mk_notation_number (plan->target);
  if (plan->has_one_target)
    /* Translators: the operators, such as “+ − × ÷”, and the target. */
    text = g_strdup_printf (_ ("Use %s and brackets to make %s."),
                            mk_notation_ops (plan->rules.ops), target);
  else
    text = g_strdup_printf (_ ("Use %s and brackets to make each target."),
                            mk_notation_ops (plan->rules.ops));
  if (plan->rules.powers)
    add_sentence (&text, _ ("You may use powers too."));
  if (plan->rules.whole)
    add_sentence (&text, _ ("Use no fractions."));
  add_sentence (&text,
                plan->rules.any_cards ? _ ("Cards may be left out.") : _ ("Use every card once."));
  if (!plan->has_one_set_of_rules)
    add_sentence (&text, _ ("Some puzzles have rules of their own."));
  if (sheet->has_unsolvable)
    add_sentence (&text, _ ("If it cannot be done, write “no solution”."));
  return text;
}

char *
mk_sheet_word_key_note (const MkWorksheet *sheet)
{
  g_return_val_if_fail (sheet != NULL, NULL);
  return g_strdup (sheet->source->request.technique.kind != MK_TECHNIQUE_NONE
                       ? _ ("A solution of each puzzle by the technique. Others may be right too.")
                       : _ ("The easiest solution of each puzzle. Others may be right too."));
}

/* Takes over @item, which may be empty. */
static void
add_item (GString *list, char *item)
{
  if (*item != '\0')
    g_string_append (g_string_append (list, list->len > 0 ? "  ·  " : ""), item);
  g_free (item);
}

/* All but the number of cards. */
static char *
word_rules (MkRules rules)
{
  return mk_word_house_rules (&(MkPuzzle){ .hand.n_cards = MK_DEFAULT_CARDS, .rules = rules });
}

static char *
word_target (int target)
{
  g_autofree char *number = mk_notation_number (target);

  return g_strdup_printf (_ ("Target %s"), number);
}

static char *
word_highest_card (int max_card)
{
  return g_strdup_printf (_ ("Highest card %d"), max_card);
}

char *
mk_sheet_word_exceptions (const MkWorksheet *sheet, const MkPuzzle *puzzle)
{
  MkRules rules;

  g_return_val_if_fail (sheet != NULL && puzzle != NULL, NULL);
  rules = puzzle->rules;
  rules.negatives = FALSE;
  return sheet->plan.has_one_set_of_rules ? g_strdup ("") : word_rules (rules);
}

char *
mk_sheet_word_unusual (const MkPuzzle *puzzle, int max_card)
{
  GString *list;

  g_return_val_if_fail (puzzle != NULL, NULL);
  list = g_string_new (NULL);
  if (puzzle->target != MK_DEFAULT_TARGET)
    add_item (list, word_target (puzzle->target));
  if (max_card != MK_KING)
    add_item (list, word_highest_card (max_card));
  add_item (list, mk_word_house_rules (puzzle));
  return g_string_free (list, FALSE);
}

static void
add_recipe (GString *list, const MkDealRequest *request, int count)
{
  add_item (list, g_strdup_printf (_ ("Sheet number %u"), request->seed));
  add_item (list,
            g_strdup (request->want < MK_HAND_SOLVABLE ? mk_word_level ((MkLevel) request->want)
                                                       : _ ("Any level")));
  if (request->technique.kind != MK_TECHNIQUE_NONE)
    add_item (list, mk_word_technique (request->technique));
  add_item (list, g_strdup_printf (ngettext ("%d puzzle", "%d puzzles", (gulong) count), count));
  add_item (list, word_target (request->target));
  add_item (list, word_highest_card (request->max_card));
  add_item (list, g_strdup_printf (ngettext ("%d card", "%d cards", (gulong) request->n_cards),
                                   request->n_cards));
  add_item (list, word_rules (request->rules));
}

char *
mk_sheet_word_footer (const MkWorksheet *sheet)
{
  GString *list;

  g_return_val_if_fail (sheet != NULL, NULL);
  list = g_string_new (_ ("Make24"));
  if (sheet->source->listed == NULL)
    add_recipe (list, &sheet->source->request, sheet->source->count);
  return g_string_free (list, FALSE);
}
