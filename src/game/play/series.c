/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/play/series.h"

#define WINS_AT_A_LEVEL 4

MkResult
mk_series_add (MkSeries *self, const MkRound *round)
{
  const MkModeRow *mode = &mk_modes[self->mode];
  MkResult result = mk_round_get_result (round, self->mode);

  self->n_played += result.outcome != MK_OUTCOME_LEFT
                    && !(result.outcome == MK_OUTCOME_SKIPPED && mode->replaces_skips);
  self->n_won += result.outcome == MK_OUTCOME_WON;
  self->n_won_cleanly += mk_result_is_clean_win (&result);
  if (mode->forgives_skips && mk_result_is_miss (&result))
    {
      mk_stopwatch_add (&self->stopwatch, MK_MS_IN_A_SECOND * MK_SKIP_SECONDS);
      if (self->n_skipped < MK_MAX_SKIPPED)
        self->skipped[self->n_skipped++] = round->answer.sum;
    }

  result.drilled = self->technique;
  if (mode->seconds > 0)
    result.score = self->n_won;
  else if (mode->earns_medal && mk_series_is_over (self))
    result.score = (int) mk_series_get_medal (self);
  return result;
}

gboolean
mk_series_is_over (const MkSeries *self)
{
  const MkModeRow *mode = &mk_modes[self->mode];

  return (mode->length > 0 && self->n_played >= mode->length)
         || (mode->seconds > 0 && mk_series_get_ms_left (self) == 0);
}

MkMedal
mk_series_get_medal (const MkSeries *self)
{
  return (MkMedal) (MK_MEDAL_BRONZE + (2 * self->n_won_cleanly > MK_SERIES_LENGTH)
                    + (self->n_won_cleanly == MK_SERIES_LENGTH));
}

gint64
mk_series_get_ms_left (const MkSeries *self)
{
  const gint64 left =
      MK_MS_IN_A_SECOND * mk_modes[self->mode].seconds - mk_stopwatch_get_ms (&self->stopwatch);

  return MAX (left, 0);
}

MkLevel
mk_series_get_level (const MkSeries *self)
{
  return (MkLevel) MIN (self->n_won / WINS_AT_A_LEVEL, MK_LEVEL_HARD);
}
