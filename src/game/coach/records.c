/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/records.h"

static void
count_up (guint32 *count)
{
  *count += *count < G_MAXUINT32;
}

static MkLevel
level_of (const MkResult *result)
{
  return (int) result->mode < MK_N_LEVELS ? (MkLevel) result->mode : result->difficulty.level;
}

gboolean
mk_records_is_best_time (const MkRecords *records, const MkResult *result)
{
  const guint32 best_ms = records->levels[level_of (result)].best_ms;

  /* Calling "no solution" takes one click, so it would beat any real time. */
  return mk_modes[result->mode].is_counted && mk_result_is_clean_win (result)
         && !mk_expression_is_empty (&result->sum) && (best_ms == 0 || result->time_ms < best_ms);
}

void
mk_records_enter (MkRecords *records, const MkResult *result, gboolean is_timed)
{
  MkLevelRecord *record = &records->levels[level_of (result)];

  if (result->outcome == MK_OUTCOME_TIMED_OUT)
    return;
  if (is_timed && mk_records_is_best_time (records, result))
    record->best_ms = MAX (result->time_ms, 1);
  if (result->outcome != MK_OUTCOME_WON)
    records->streak = 0;
  else
    count_up (&record->solved);
  if (mk_result_is_clean_win (result))
    count_up (&records->streak);
}

guint32
mk_records_get_best_ms (const MkRecords *records, const MkResult *result)
{
  return records->levels[level_of (result)].best_ms;
}

gboolean
mk_records_are_empty (const MkRecords *records)
{
  for (int level = 0; level < MK_N_LEVELS; level++)
    if (records->levels[level].solved > 0 || records->levels[level].best_ms > 0)
      return FALSE;
  return records->streak == 0;
}
