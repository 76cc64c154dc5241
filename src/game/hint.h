/* Hints that start from the cards now on the table. */
#pragma once

#include "game/round.h"

typedef enum
{
  MK_HINT_POSSIBLE,
  MK_HINT_LAST_STEP,
  MK_HINT_NEXT_MOVE,
} MkHintStage;

/* A copy of the table, to hand to another thread. */
typedef struct
{
  MkPuzzle puzzle;
  int n_values;
  MkFraction values[MK_MAX_CARDS];
} MkPosition;

MkPosition mk_round_get_position (const MkRound *round);

/* A translated sentence, or NULL if it was stopped. Where the target is out of reach, every stage
 * says so. */
char *mk_hint (const MkPosition *position, MkHintStage stage, const MkStop *stop);
