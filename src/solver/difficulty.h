/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How hard people find a puzzle. docs/difficulty.md explains the model. */
#pragma once

#include "core/puzzle.h"
#include "solver/effort.h"
#include "solver/solutions.h"

/* The values are stored in settings. */
typedef enum
{
  MK_LEVEL_EASY,
  MK_LEVEL_MEDIUM,
  MK_LEVEL_HARD,
  MK_N_LEVELS,
} MkLevel;

typedef struct
{
  int score; /* in effort units, never negative */
  MkLevel level;
} MkDifficulty;

/* @solutions are those of @puzzle, and there is at least one. */
MkDifficulty mk_difficulty_of (const MkPuzzle *puzzle, const MkSolutions *solutions);

/* The score at which @level begins; 0 for easy. */
int mk_level_start (int n_cards, MkOpSet ops, MkLevel level);

/* The score alone with other weights than mk_weights, for fitting them. */
int mk_difficulty_score (const MkHand *hand, const MkSolutions *solutions,
                         const MkWeights *weights);

/* "easy", "medium" or "hard", as scripts and files have them. */
extern const char *const mk_level_names[MK_N_LEVELS];
