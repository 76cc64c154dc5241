#include "game/records.h"

static void
count_up (guint32 *count)
{
  *count += *count < G_MAXUINT32;
}

gboolean
mk_records_enter (MkRecords *records, const MkRound *round, MkLevel level, guint32 time_ms)
{
  MkLevelRecord *record = &records->levels[level];

  if (mk_round_get_state (round) != MK_ROUND_WON)
    {
      records->streak = 0;
      return FALSE;
    }
  if (mk_round_was_helped (round))
    return FALSE;

  count_up (&records->streak);
  count_up (&record->solved);
  /* Calling "no solution" takes one click, so it would beat any real time. */
  if (mk_round_get_winning_sum (round) == NULL
      || (record->best_ms != 0 && time_ms >= record->best_ms))
    return FALSE;
  record->best_ms = MAX (time_ms, 1);
  return TRUE;
}
