/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solutions of one hand that are shown in class, and printed in a key. */
#pragma once

#include "game/dealing/request.h"

#define MK_MOST_OTHERS 11

typedef struct
{
  MkExplanation answer; /* its sum is empty if there is no solution */
  int n_others;
  MkExpression others[MK_MOST_OTHERS]; /* the easiest of the other distinct solutions */
} MkAnswerKey;

/* The answer has @technique and @manner, if the hand allows. Returns FALSE if it was stopped. */
gboolean mk_answer_key_find (const MkPuzzle *puzzle, MkTechnique technique, const MkManner *manner,
                             MkAnswerKey *key, const MkStop *stop);
