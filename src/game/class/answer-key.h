/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What there is to reveal of one hand in class. */
#pragma once

#include "game/board/hint.h"

#define MK_OTHERS_SHOWN 6

typedef struct
{
  MkExplanation answer; /* its sum is empty if there is no solution */
  int n_others;
  MkExpression others[MK_OTHERS_SHOWN]; /* the easiest of the rest */
} MkAnswerKey;

/* The answer has @technique, if the hand does. Returns FALSE if it was stopped. */
gboolean mk_answer_key_find (const MkPuzzle *puzzle, MkTechnique technique, MkAnswerKey *key,
                             const MkStop *stop);
