/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "options/options.h"

#include "wording/numbers.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* A switch that is neither on nor off */
#define NOT_GIVEN (-1)

void
mk_options_clear (MkOptions *self)
{
  g_free (self->target);
  g_free (self->cards);
  g_free (self->ops);
  g_free (self->count);
  g_free (self->level);
  g_free (self->technique);
  g_free (self->max_card);
  g_free (self->seed);
}

void
mk_options_add_puzzle_entries (MkOptions *self, GOptionGroup *group)
{
  const GOptionEntry entries[] = {
    { "target", 't', 0, G_OPTION_ARG_FILENAME, &self->target, _ ("The number to make (default 24)"),
      "N" },
    { "cards", 0, 0, G_OPTION_ARG_FILENAME, &self->cards,
      _ ("How many cards to deal, or to read from run-together text (default 4)"), "N" },
    { "whole", 0, 0, G_OPTION_ARG_NONE, &self->switches.whole, _ ("Whole numbers only"), NULL },
    { "ops", 0, 0, G_OPTION_ARG_FILENAME, &self->ops,
      _ ("The operators allowed (default all four)"), "+-|+-*|+-*/" },
    { "any-cards", 0, 0, G_OPTION_ARG_NONE, &self->switches.any_cards, _ ("Cards may be left out"),
      NULL },
    { "powers", 0, 0, G_OPTION_ARG_NONE, &self->switches.powers,
      _ ("Allow powers, for up to six cards"), NULL },
    { "negatives", 0, 0, G_OPTION_ARG_NONE, &self->switches.negatives,
      _ ("Deal negative cards too"), NULL },
    { "no-whole", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &self->switches.whole,
      _ ("Allow fractions"), NULL },
    { "no-any-cards", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &self->switches.any_cards,
      _ ("Every card must be used"), NULL },
    { "no-powers", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &self->switches.powers,
      _ ("Allow no powers"), NULL },
    { "no-negatives", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &self->switches.negatives,
      _ ("Deal no negative cards"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  self->switches = (MkRules){
    .whole = NOT_GIVEN, .any_cards = NOT_GIVEN, .powers = NOT_GIVEN, .negatives = NOT_GIVEN
  };
  g_option_group_add_entries (group, entries);
}

void
mk_options_add_deal_entries (MkOptions *self, GOptionGroup *group)
{
  const GOptionEntry entries[] = {
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &self->count, _ ("How many hands to deal"), "N" },
    { "level", 0, 0, G_OPTION_ARG_FILENAME, &self->level, _ ("Deal hands of this level only"),
      "easy|medium|hard" },
    { "technique", 0, 0, G_OPTION_ARG_FILENAME, &self->technique,
      _ ("Deal hands for one technique, such as 3x8"), _ ("NAME") },
    { "max-card", 0, 0, G_OPTION_ARG_FILENAME, &self->max_card, _ ("The highest card (default 13)"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &self->seed, _ ("The same seed deals the same hands"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_group_add_entries (group, entries);
}

gboolean
mk_options_has_deal (const MkOptions *self)
{
  return self->count != NULL || self->level != NULL || self->technique != NULL
         || self->max_card != NULL || self->seed != NULL;
}

static gboolean
read_wide_number (const char *name, const char *text, gint64 min, gint64 max, gint64 *number,
                  GError **error)
{
  if (text == NULL || mk_typed_number (text, min, max, number, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
mk_options_read_number (const char *name, const char *text, int min, int max, int *number,
                        GError **error)
{
  gint64 wide = *number;

  if (!read_wide_number (name, text, min, max, &wide, error))
    return FALSE;
  *number = (int) wide;
  return TRUE;
}

static gboolean
read_ops (const char *text, MkOpSet *ops, GError **error)
{
  static const char *const sets[MK_N_OP_SETS] = {
    [MK_OP_SET_ALL] = "^\\+-(\\*|x|×)(/|÷)$",
    [MK_OP_SET_NO_DIVISION] = "^\\+-(\\*|x|×)$",
    [MK_OP_SET_ADD_SUBTRACT] = "^\\+-$",
  };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *folded = mk_typed_fold (valid, -1);

  for (MkOpSet set = 0; set < MK_N_OP_SETS; set++)
    if (g_regex_match_simple (sets[set], folded, G_REGEX_CASELESS, 0))
      {
        *ops = set;
        return TRUE;
      }
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("--ops takes “+-”, “+-*” or “+-*/”."));
  return FALSE;
}

static gboolean
read_level (const char *text, MkHandKind *want, GError **error)
{
  for (MkLevel level = 0; level < MK_N_LEVELS; level++)
    if (g_ascii_strcasecmp (text, mk_level_name (level)) == 0)
      {
        *want = (MkHandKind) level;
        return TRUE;
      }
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("--level takes easy, medium or hard."));
  return FALSE;
}

static char *
list_names (const MkTechniques *techniques)
{
  g_auto (GStrv) names = g_new0 (char *, (gsize) techniques->count + 1);

  for (int i = 0; i < techniques->count; i++)
    names[i] = mk_technique_name (techniques->at[i]);
  return mk_word_list (names);
}

static gboolean
read_technique (const char *text, MkDealRequest *request, GError **error)
{
  const MkTechniques possible = mk_techniques_for (request->target, &request->rules);
  g_autofree char *excerpt = mk_typed_excerpt (text, -1);
  g_autofree char *names = list_names (&possible);
  const gboolean is_known = mk_technique_parse (excerpt, &request->technique);

  if (is_known && mk_techniques_contain (&possible, request->technique))
    return TRUE;
  if (possible.count == 0)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("The target %d has no techniques."), request->target);
  else if (is_known && request->technique.kind == MK_TECHNIQUE_POWER)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--technique power needs --powers."));
  else if (is_known)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("“%s” cannot make %d under these rules. --technique takes: %s"), excerpt,
                 request->target, names);
  else
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("“%s” is not a technique. --technique takes: %s"), excerpt, names);
  return FALSE;
}

gboolean
mk_options_has_rules (const MkOptions *self)
{
  return self->ops != NULL || self->switches.whole != NOT_GIVEN
         || self->switches.any_cards != NOT_GIVEN || self->switches.powers != NOT_GIVEN
         || self->switches.negatives != NOT_GIVEN;
}

static void
apply_switch (gboolean given, gboolean *rule)
{
  if (given != NOT_GIVEN)
    *rule = given;
}

void
mk_options_apply_rules (const MkOptions *self, MkRules *rules)
{
  g_return_if_fail (self != NULL && rules != NULL);
  if (self->ops != NULL)
    read_ops (self->ops, &rules->ops, NULL);
  apply_switch (self->switches.whole, &rules->whole);
  apply_switch (self->switches.any_cards, &rules->any_cards);
  apply_switch (self->switches.powers, &rules->powers);
  apply_switch (self->switches.negatives, &rules->negatives);
}

static gboolean
read_cards (const MkOptions *self, int *n_cards, GError **error)
{
  return mk_options_read_number ("--cards", self->cards, MK_MIN_CARDS, MK_MAX_CARDS, n_cards,
                                 error);
}

MkHandSize
mk_options_get_hand_size (const MkOptions *self)
{
  MkHandSize size = { MK_DEFAULT_CARDS, self->cards != NULL };

  read_cards (self, &size.n_cards, NULL);
  return size;
}

gboolean
mk_options_get_puzzle (const MkOptions *self, MkPuzzle *puzzle, GError **error)
{
  g_return_val_if_fail (self != NULL && puzzle != NULL, FALSE);
  *puzzle = (MkPuzzle){ .hand.n_cards = MK_DEFAULT_CARDS, .target = MK_DEFAULT_TARGET };
  mk_options_apply_rules (self, &puzzle->rules);
  return mk_options_read_number ("--target", self->target, -MK_MAX_TARGET, MK_MAX_TARGET,
                                 &puzzle->target, error)
         && read_cards (self, &puzzle->hand.n_cards, error)
         && (self->ops == NULL || read_ops (self->ops, &puzzle->rules.ops, error))
         && mk_hand_check_size (puzzle->hand.n_cards, &puzzle->rules, error);
}

gboolean
mk_options_get_deal (const MkOptions *self, int max_count, MkDealRequest *request, int *count,
                     GError **error)
{
  gint64 seed = mk_deal_new_seed ();
  MkPuzzle puzzle;

  if (!mk_options_get_puzzle (self, &puzzle, error)
      || !read_wide_number ("--seed", self->seed, 0, G_MAXUINT32, &seed, error))
    return FALSE;
  *request = (MkDealRequest){ puzzle.hand.n_cards, MK_KING,          puzzle.target,
                              puzzle.rules,        MK_HAND_SOLVABLE, (guint32) seed };
  return mk_options_read_number ("--count", self->count, 1, max_count, count, error)
         && mk_options_read_number ("--max-card", self->max_card, 1, MK_MAX_CARD,
                                    &request->max_card, error)
         && (self->level == NULL || read_level (self->level, &request->want, error))
         && (self->technique == NULL || read_technique (self->technique, request, error));
}

int
mk_complain (const char *message)
{
  fprintf (stderr, "%s: %s\n", g_get_prgname (), message);
  return MK_EXIT_TROUBLE;
}
