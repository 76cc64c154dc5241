/* The parts of a round that need the solver, as the work of MkJobs. */
#pragma once

#include "game/hint.h"
#include "game/supply.h"

/* Takes an MkSupply, and returns an MkDeal. */
gpointer mk_play_deal (gpointer supply, const MkStop *stop, GError **error);

typedef struct
{
  MkPosition position;
  MkHintStage stage;
} MkHintQuestion;

/* Returns a sentence. */
gpointer mk_play_hint (gpointer question, const MkStop *stop, GError **error);

/* An answer to judge, in one block for g_free(). */
gpointer mk_play_answer_new (const MkPuzzle *puzzle, const char *text);

/* Returns an MkJudgement. */
gpointer mk_play_judge (gpointer answer, const MkStop *stop, GError **error);
