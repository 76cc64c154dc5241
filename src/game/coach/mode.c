/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/mode.h"

static const char *const names[] = {
  [MK_MODE_EASY] = "easy",       [MK_MODE_MEDIUM] = "medium", [MK_MODE_HARD] = "hard",
  [MK_MODE_FOR_YOU] = "for-you", [MK_MODE_REVIEW] = "review", [MK_MODE_SPRINT] = "sprint",
  [MK_MODE_THIS_HAND] = NULL,
};

gboolean
mk_play_choice_mixes_unsolvable (const MkPlayChoice *self)
{
  return self->mix_unsolvable && self->mode != MK_MODE_DRILL && self->mode != MK_MODE_SPRINT;
}

gboolean
mk_play_choice_equal (const MkPlayChoice *a, const MkPlayChoice *b)
{
  if (a->mode != b->mode)
    return FALSE;
  /* A miss comes back with its own target and rules. */
  return a->mode == MK_MODE_REVIEW
         || (a->request.n_cards == b->request.n_cards && a->request.max_card == b->request.max_card
             && a->request.target == b->request.target
             && mk_rules_equal (&a->request.rules, &b->request.rules)
             && mk_technique_equal (a->request.technique, b->request.technique)
             && mk_play_choice_mixes_unsolvable (a) == mk_play_choice_mixes_unsolvable (b));
}

char *
mk_play_choice_get_mode_name (const MkPlayChoice *self)
{
  return self->mode == MK_MODE_DRILL ? mk_technique_name (self->request.technique)
                                     : g_strdup (names[self->mode]);
}

gboolean
mk_play_choice_set_mode_name (MkPlayChoice *self, const char *name)
{
  const MkTechniques possible = mk_techniques_for (self->request.target, &self->request.rules);
  MkTechnique technique = { 0 };
  MkMode mode = 0;

  g_return_val_if_fail (name != NULL, FALSE);
  while (mode < MK_N_MODES && g_strcmp0 (name, names[mode]) != 0)
    mode++;
  if (mode == MK_N_MODES
      && !(mk_technique_parse (name, &technique) && mk_techniques_contain (&possible, technique)))
    return FALSE;
  self->mode = mode == MK_N_MODES ? MK_MODE_DRILL : mode;
  self->request.technique = technique;
  return TRUE;
}
