/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player has learnt, and so what they are dealt and shown. A stage is a row of one table. */
#pragma once

#include "game/dealing/request.h"

typedef enum
{
  MK_STAGE_ADD_10,
  MK_STAGE_ADD_20,
  MK_STAGE_TABLES,
  MK_STAGE_CLASSIC,
  MK_STAGE_EXPERT,
  MK_STAGE_NEGATIVES,
  MK_STAGE_POWERS,
  MK_STAGE_CUSTOM,
  MK_N_STAGES,
} MkStageId;

typedef struct
{
  const char *name;  /* in options and files */
  const char *label; /* to be translated */
  int ages[2];       /* from and to, which is 0 for no end */
  MkDealRequest request;
  MkPuzzle example;    /* its cards and its target */
  const char *lessons; /* the names of techniques, with "signs" among them; or NULL for all */
  gboolean is_young;   /* nothing shows or speaks of time, and no answer is typed */
  gboolean only_adds;  /* a made card has dots, and there is no Sprint or Free Play */
} MkStageRow;

extern const MkStageRow mk_stages[MK_N_STAGES];

/* One player's. It is that of its row, but for a custom one. */
typedef struct
{
  MkStageId id;
  MkDealRequest request;
  gboolean mixes_unsolvable;
} MkStage;

MkStage mk_stage_new (MkStageId id);

/* A custom stage, for the number of cards, the target and the rules of @puzzle. */
MkStage mk_stage_new_custom (const MkPuzzle *puzzle, int max_card, gboolean mixes_unsolvable,
                             gboolean refuses_negative_steps);

/* The named stage that deals as a @custom one does, or else MK_STAGE_CUSTOM. */
MkStageId mk_stage_find_equal (const MkStage *custom);

/* Its example, with its rules. */
MkPuzzle mk_stage_get_example (MkStageId id);

/* In the order they are taught, and none unless there are two. That on signs is "no technique". */
MkTechniques mk_stage_get_lessons (const MkStage *self);
