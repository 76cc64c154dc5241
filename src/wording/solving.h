/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A puzzle's rules and what the solver found, in the user's language. */
#pragma once

#include "core/puzzle.h"
#include "solver/advice.h"
#include "solver/difficulty.h"
#include "text/notation.h"

/* "Easy", to stand alone. */
const char *mk_word_level (MkLevel level);

/* A sentence, which is markup for MK_POWERS_RAISED. */
char *mk_word_closest (const MkClosest *closest, MkPowerStyle style);

/* A sentence, or NULL where no remedy is known. */
const char *mk_word_remedy (MkRemedy remedy);

/* "Make 3 × 8", to stand alone; "" for none. */
char *mk_word_technique (MkTechnique technique);
/* Their names, joined by @separator. That is no comma, since some names have one. */
char *mk_word_techniques (const MkTechniques *techniques, const char *separator);

/* A list of what differs from the classic game, or "". */
char *mk_word_house_rules (const MkPuzzle *puzzle);
