/* What a player has earned. */
#pragma once

#include "game/round.h"

typedef struct
{
  guint32 solved;
  guint32 best_ms; /* 0 until there is one */
} MkLevelRecord;

typedef struct
{
  guint32 streak;
  MkLevelRecord levels[MK_N_LEVELS];
} MkRecords;

/* Enters a round that was played at @level and is now won, given up or skipped. Returns whether it
 * set a best time. */
gboolean mk_records_enter (MkRecords *records, const MkRound *round, MkLevel level,
                           guint32 time_ms);
