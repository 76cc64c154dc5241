/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Verdicts and refused moves, as plain sentences in the user's language. */
#pragma once

#include "game/board/judge.h"
#include "text/notation.h"

char *mk_word_judgement (const MkJudgement *judgement, MkPowerStyle style);

/* Why the board refused a pick. */
char *mk_word_refusal (const MkRefusal *refusal, MkPowerStyle style);
