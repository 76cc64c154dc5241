/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A puzzle with what is known of its solutions, and the ways to come by one without a dealer. */
#pragma once

#include "core/stop.h"
#include "solver/difficulty.h"

typedef struct
{
  MkPuzzle puzzle;
  guint n_solutions;
  /* If there is a solution: */
  MkDifficulty difficulty;
  MkExplanation easiest; /* by the technique that was asked for, if any */
  MkTechniques techniques;
} MkDeal;

/* Fills in all but the puzzle from its @solutions, explained by @technique if they have it. */
void mk_deal_describe (MkDeal *deal, const MkSolutions *solutions, MkTechnique technique);

/* Solves a puzzle that was chosen and not dealt. Returns FALSE if it was stopped. */
gboolean mk_deal_for_puzzle (const MkPuzzle *puzzle, MkDeal *deal, const MkStop *stop);

/* The same, explained by @technique if the puzzle has it. */
gboolean mk_deal_for_technique (const MkPuzzle *puzzle, MkTechnique technique, MkDeal *deal,
                                const MkStop *stop);

/* Any cards from a shuffled deck of 52, solvable or not. If it @is_signed, the red cards are
 * negative, and there is at least one. */
MkHand mk_deal_from_deck (int n_cards, gboolean is_signed, GRand *rand);

/* A fresh seed, short enough to copy from paper. */
guint32 mk_deal_new_seed (void);
