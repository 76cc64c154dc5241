/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/dealing/deal.h"

#include "game/dealing/hand-pool.h"
#include "solver/solver.h"

void
mk_deal_describe (MkDeal *deal, const MkSolutions *solutions, MkTechnique technique)
{
  g_return_if_fail (deal != NULL && solutions != NULL);
  deal->n_solutions = mk_solutions_get_count (solutions);
  if (deal->n_solutions == 0)
    return;
  deal->difficulty = mk_difficulty_of (&deal->puzzle, solutions);
  deal->techniques = mk_solutions_get_techniques (solutions);
  if (!mk_techniques_contain (&deal->techniques, technique)
      || !mk_solutions_explain_technique (solutions, technique, &deal->easiest))
    deal->easiest = mk_solutions_explain (solutions, 0);
}

gboolean
mk_deal_for_technique (const MkPuzzle *puzzle, MkTechnique technique, MkDeal *deal,
                       const MkStop *stop)
{
  g_autoptr (MkSolutions) solutions = mk_solve (puzzle, stop);

  g_return_val_if_fail (deal != NULL, FALSE);
  if (solutions == NULL)
    return FALSE;
  *deal = (MkDeal){ .puzzle = *puzzle };
  mk_deal_describe (deal, solutions, technique);
  return TRUE;
}

gboolean
mk_deal_for_puzzle (const MkPuzzle *puzzle, MkDeal *deal, const MkStop *stop)
{
  return mk_deal_for_technique (puzzle, (MkTechnique){ MK_TECHNIQUE_NONE }, deal, stop);
}

MkHand
mk_deal_from_deck (int n_cards, gboolean is_signed, GRand *rand)
{
  MkDice dice;

  g_return_val_if_fail (n_cards >= MK_MIN_CARDS && n_cards <= MK_MAX_CARDS && rand != NULL,
                        (MkHand){ 0 });
  mk_dice_init (&dice, g_rand_int (rand));
  return mk_hand_from_deck (n_cards, is_signed, &dice);
}

guint32
mk_deal_new_seed (void)
{
  return (guint32) g_random_int_range (1, 1000000);
}
