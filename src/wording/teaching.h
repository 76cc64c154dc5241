/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hints, lessons and the guide, as plain text in the user's language. */
#pragma once

#include "game/board/guide.h"
#include "game/board/hint.h"

char *mk_word_hint (const MkHint *hint, const MkBoard *board);

/* The idea of a technique, in two sentences. */
char *mk_word_lesson (MkTechnique technique, int target);

char *mk_word_guide (const MkGuide *guide, const MkBoard *board);

/* The name of what an explanation shows, such as "Make 3 × 8 · Cancel a pair". May be "". */
char *mk_word_explanation (const MkExplanation *explanation);

/* A sentence to go with an answer that is shown, or with none if its sum is empty. */
char *mk_word_way (const MkExplanation *answer);

/* The values on the table that have a bit in @slots, as a list. */
char *mk_word_slots (const MkBoard *board, guint slots);
