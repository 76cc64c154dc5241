/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The streak, and each level's count and best time. */
#pragma once

#include "game/coach/result.h"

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

/* Whether entering @result would set a best time. */
gboolean mk_records_is_best_time (const MkRecords *records, const MkResult *result);

/* The time that @result has to beat, or 0. */
guint32 mk_records_get_best_ms (const MkRecords *records, const MkResult *result);

void mk_records_enter (MkRecords *records, const MkResult *result, gboolean is_timed);

gboolean mk_records_are_empty (const MkRecords *records);
