/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hints that start from the cards now on the table. */
#pragma once

#include "core/stop.h"
#include "game/board.h"
#include "solver/technique.h"

typedef enum
{
  /* The stages, each of which says more */
  MK_HINT_POSSIBLE,
  MK_HINT_IDEA,
  MK_HINT_NEXT_MOVE,

  /* In place of any stage */
  MK_HINT_PICK_TARGET, /* a card on the table wins as it is */
  MK_HINT_DEAD_END,
  MK_HINT_NO_SOLUTION,
} MkHintKind;

typedef struct
{
  MkHintKind kind;
  MkMove move; /* for MK_HINT_NEXT_MOVE */
  MkStep
      step; /* that move, or the step that the idea aims at; its op is MK_OP_NONE if it has none */
  guint slots; /* a bit for each card that the hint is about */

  /* For MK_HINT_IDEA */
  MkTechnique technique;
  int n_left;  /* how many cards make the step's left operand */
  int n_right; /* and its right one */
} MkHint;

/* Returns FALSE if it was stopped. */
gboolean mk_hint_find (const MkBoard *board, MkHintKind stage, MkHint *hint, const MkStop *stop);
