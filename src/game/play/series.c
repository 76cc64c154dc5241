/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/play/series.h"

#define WINS_AT_A_LEVEL 4

MkSeries
mk_series_new (MkMode mode, const MkClock *clock)
{
  return (MkSeries){ .mode = mode, .stopwatch = mk_stopwatch_new (clock) };
}

void
mk_series_add (MkSeries *self, MkResult *result)
{
  self->n_played += result->outcome != MK_OUTCOME_LEFT;
  self->n_won += result->outcome == MK_OUTCOME_WON;
  self->n_won_cleanly += mk_result_is_clean_win (result);
  if (self->mode == MK_MODE_SPRINT)
    {
      result->score = self->n_won;
      if (result->outcome == MK_OUTCOME_SKIPPED || result->outcome == MK_OUTCOME_SHOWN)
        mk_stopwatch_add (&self->stopwatch, MK_MS_IN_A_SECOND * MK_SKIP_SECONDS);
    }
  else if (mk_series_is_over (self))
    result->score = mk_series_count_stars (self);
}

gboolean
mk_series_is_over (const MkSeries *self)
{
  return (self->mode == MK_MODE_DRILL && self->n_played >= MK_DRILL_LENGTH)
         || (self->mode == MK_MODE_SPRINT && mk_series_get_ms_left (self) == 0);
}

int
mk_series_count_stars (const MkSeries *self)
{
  return 1 + (2 * self->n_won_cleanly > MK_DRILL_LENGTH) + (self->n_won_cleanly == MK_DRILL_LENGTH);
}

gint64
mk_series_get_ms_left (const MkSeries *self)
{
  const gint64 left =
      MK_MS_IN_A_SECOND * 60 * MK_SPRINT_MINUTES - mk_stopwatch_get_ms (&self->stopwatch);

  return MAX (left, 0);
}

MkLevel
mk_series_get_level (const MkSeries *self)
{
  return (MkLevel) MIN (self->n_won / WINS_AT_A_LEVEL, MK_LEVEL_HARD);
}
