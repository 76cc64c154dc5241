/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/play/sitting.h"

gboolean
mk_sitting_has_live_round (const MkSitting *self)
{
  return self->phase == MK_PHASE_ROUND && !self->round.is_over;
}

gboolean
mk_sitting_is_guided (const MkSitting *self)
{
  return self->purpose == MK_PURPOSE_TUTORIAL || self->purpose == MK_PURPOSE_LESSON;
}

gboolean
mk_sitting_is_detour (const MkSitting *self)
{
  return self->purpose == MK_PURPOSE_TUTORIAL || self->purpose == MK_PURPOSE_THIS_HAND;
}

gboolean
mk_sitting_is_in_doubt (const MkSitting *self)
{
  return self->purpose == MK_PURPOSE_THIS_HAND
         || (self->purpose == MK_PURPOSE_GAME
             && (mk_play_choice_mixes_unsolvable (&self->game)
                 || self->round.deal.n_solutions == 0));
}

gboolean
mk_sitting_offers_help (const MkSitting *self)
{
  return self->purpose == MK_PURPOSE_THIS_HAND
         || (self->purpose == MK_PURPOSE_GAME && self->game.mode != MK_MODE_SPRINT);
}

void
mk_sitting_run_stopwatches (MkSitting *self, gboolean is_watched)
{
  const gboolean runs = is_watched && mk_sitting_has_live_round (self);

  if (self->phase == MK_PHASE_ROUND)
    mk_stopwatch_set_running (&self->round.stopwatch, runs);
  mk_stopwatch_set_running (&self->series.stopwatch, runs);
}

gboolean
mk_sitting_is_given_away (const MkSitting *self, const MkPuzzle *puzzle)
{
  const MkPuzzle *played = &self->round.deal.puzzle;
  const MkHand played_hand = mk_hand_sorted (&played->hand);
  const MkHand seen_hand = mk_hand_sorted (&puzzle->hand);

  return mk_sitting_has_live_round (self) && !mk_sitting_is_guided (self)
         && played->target == puzzle->target && mk_hand_equal (&played_hand, &seen_hand);
}
