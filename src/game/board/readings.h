/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Matches the numbers of an answer to cards and earlier results, in every way that there is. */
#pragma once

#include "game/board/judgement.h"
#include "text/answer-parser.h"

typedef struct
{
  MkJudgement judgement;
  int n_matched; /* how many of the answer's numbers were found */
} MkReading;

/* The best reading of @answer, from the cards now on @board. */
MkReading mk_reading_find_best (const MkWrittenAnswer *answer, const MkBoard *board);

/* Whether @self has a later verdict than @other, or got further before the same one. */
gboolean mk_reading_is_better (const MkReading *self, const MkReading *other);
