/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the solver found, in the user's language. */
#pragma once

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
