/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/class/contest.h"

MkContest *
mk_contest_new (int seconds, const char *const *teams, const MkClock *clock)
{
  MkContest *self = g_new0 (MkContest, 1);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (int team = 0; team < MK_MAX_TEAMS && teams[team] != NULL; team++)
    g_strv_builder_add (names, teams[team]);
  self->hands = g_array_new (FALSE, FALSE, sizeof (MkContestHand));
  self->seconds = seconds;
  self->teams = g_strv_builder_end (names);
  self->awards = g_array_new (FALSE, FALSE, sizeof (MkAward));
  self->n_reached = 1;
  self->stopwatch = self->buzzer_stopwatch = mk_stopwatch_new (clock);
  self->buzzer = MK_NO_TEAM;
  return self;
}

void
mk_contest_free (MkContest *self)
{
  g_array_unref (self->hands);
  g_array_unref (self->awards);
  g_strfreev (self->teams);
  g_free (self);
}

void
mk_contest_add_hand (MkContest *self, const MkDeal *deal)
{
  /* Being sure that there is no solution is about as hard as a medium hand. */
  const MkLevel level = deal->n_solutions > 0 ? deal->difficulty.level : MK_LEVEL_MEDIUM;
  const MkContestHand hand = { deal->puzzle, (int) level + 1, deal->n_solutions,
                               mk_expression_count_steps (&deal->easiest.sum) };

  g_array_append_val (self->hands, hand);
}

const MkContestHand *
mk_contest_get_hand (const MkContest *self)
{
  return &g_array_index (self->hands, MkContestHand, self->round);
}

int
mk_contest_count_teams (const MkContest *self)
{
  return (int) g_strv_length (self->teams);
}

gboolean
mk_contest_has_unsolvable (const MkContest *self)
{
  for (guint round = 0; round < self->hands->len; round++)
    if (g_array_index (self->hands, MkContestHand, round).n_solutions == 0)
      return TRUE;
  return FALSE;
}

int
mk_contest_get_winner (const MkContest *self, int round)
{
  for (guint i = 0; i < self->awards->len; i++)
    if (g_array_index (self->awards, MkAward, i).round == round)
      return g_array_index (self->awards, MkAward, i).team;
  return MK_NO_TEAM;
}

gboolean
mk_contest_is_open (const MkContest *self)
{
  return self->stage <= MK_REVEAL_HINT && !mk_contest_get_hand (self)->is_solved
         && mk_contest_get_winner (self, self->round) == MK_NO_TEAM;
}

/* After every change. The hand's clock stands still while a team answers. */
static void
settle (MkContest *self)
{
  const gboolean runs = mk_contest_is_open (self) && self->is_watched && !self->is_paused;

  if (!mk_contest_is_open (self))
    {
      self->buzzer = MK_NO_TEAM;
      self->lapse = MK_LAPSE_NONE;
    }
  mk_stopwatch_set_running (&self->stopwatch, runs && self->buzzer == MK_NO_TEAM);
  mk_stopwatch_set_running (&self->buzzer_stopwatch, runs && self->buzzer != MK_NO_TEAM);
}

/* Stages */

static void
show (MkContest *self, MkReveal stage, int n_steps)
{
  self->stage = stage;
  self->n_steps_shown = n_steps;
  self->lapse = MK_LAPSE_NONE;
  settle (self);
}

static void
start_round (MkContest *self, int round)
{
  self->round = round;
  self->n_reached = MAX (self->n_reached, round + 1);
  self->stopwatch = mk_stopwatch_new (self->stopwatch.clock);
  self->is_paused = FALSE;
  self->buzzer = MK_NO_TEAM;
  self->shut_out = 0;
  show (self, MK_REVEAL_CARDS, 0);
}

static void
show_last_stage (MkContest *self)
{
  const MkContestHand *hand = mk_contest_get_hand (self);

  show (self, hand->n_solutions > 1 ? MK_REVEAL_OTHERS : MK_REVEAL_ANSWER, hand->n_steps);
}

void
mk_contest_finish (MkContest *self)
{
  show (self, MK_REVEAL_END, 0);
}

void
mk_contest_next_hand (MkContest *self)
{
  if (self->stage != MK_REVEAL_END && self->round + 1 < (int) self->hands->len)
    start_round (self, self->round + 1);
  else
    mk_contest_finish (self);
}

void
mk_contest_go_on (MkContest *self)
{
  const MkContestHand *hand = mk_contest_get_hand (self);

  if (self->stage <= MK_REVEAL_HINT && hand->is_solved)
    show_last_stage (self);
  else if (self->stage == MK_REVEAL_CARDS)
    show (self, MK_REVEAL_HINT, 0);
  else if (self->stage == MK_REVEAL_HINT
           || (self->stage == MK_REVEAL_ANSWER && self->n_steps_shown < hand->n_steps))
    show (self, MK_REVEAL_ANSWER, MIN (self->n_steps_shown + 1, hand->n_steps));
  else if (self->stage == MK_REVEAL_ANSWER && hand->n_solutions > 1)
    show (self, MK_REVEAL_OTHERS, hand->n_steps);
  else
    mk_contest_next_hand (self);
}

void
mk_contest_go_back (MkContest *self)
{
  if (self->stage == MK_REVEAL_END)
    show_last_stage (self);
  else if (self->stage == MK_REVEAL_OTHERS)
    show (self, MK_REVEAL_ANSWER, self->n_steps_shown);
  else if (self->stage == MK_REVEAL_ANSWER && self->n_steps_shown > 1)
    show (self, MK_REVEAL_ANSWER, self->n_steps_shown - 1);
  else if (self->stage != MK_REVEAL_CARDS)
    show (self, self->stage - 1, 0);
  else if (self->round > 0)
    {
      start_round (self, self->round - 1);
      show_last_stage (self);
    }
}

/* Time */

void
mk_contest_set_paused (MkContest *self, gboolean paused)
{
  self->is_paused = paused;
  settle (self);
}

void
mk_contest_set_watched (MkContest *self, gboolean watched)
{
  self->is_watched = watched;
  settle (self);
}

gint64
mk_contest_get_ms_left (const MkContest *self)
{
  const gboolean has_buzzer = self->buzzer != MK_NO_TEAM;
  const gint64 limit = (has_buzzer ? MK_BUZZER_SECONDS : self->seconds) * MK_MS_IN_A_SECOND;
  const gint64 used = mk_stopwatch_get_ms (has_buzzer ? &self->buzzer_stopwatch : &self->stopwatch);

  return limit == 0 ? -1 : MAX (limit - used, 0);
}

static void
shut_out (MkContest *self, MkLapse lapse)
{
  self->shut_out |= 1U << self->buzzer;
  self->lapse = lapse;
  self->lapsed_team = self->buzzer;
  self->buzzer = MK_NO_TEAM;
  settle (self);
}

gboolean
mk_contest_check_time (MkContest *self)
{
  if (self->buzzer == MK_NO_TEAM || mk_contest_get_ms_left (self) > 0)
    return FALSE;
  shut_out (self, MK_LAPSE_LATE);
  return TRUE;
}

/* Buzzers */

gboolean
mk_contest_press (MkContest *self, int team)
{
  guint barred;

  if (team < 0 || team >= mk_contest_count_teams (self))
    return FALSE;
  mk_contest_check_time (self);
  barred = self->held_keys | self->shut_out;
  self->held_keys |= 1U << team;
  if ((barred >> team & 1) != 0 || !self->stopwatch.is_running
      || mk_contest_get_ms_left (self) == 0)
    return FALSE;
  self->buzzer = team;
  self->buzzer_stopwatch = mk_stopwatch_new (self->stopwatch.clock);
  self->lapse = MK_LAPSE_NONE;
  settle (self);
  return TRUE;
}

void
mk_contest_release (MkContest *self, int team)
{
  g_return_if_fail (team >= 0 && team < MK_MAX_TEAMS);
  self->held_keys &= ~(1U << team);
}

void
mk_contest_take_answer (MkContest *self, gboolean is_right)
{
  int team;

  if (mk_contest_check_time (self) || !mk_contest_is_open (self))
    return;
  team = mk_contest_count_teams (self) > 0 ? self->buzzer : 0;
  if (is_right)
    {
      g_array_index (self->hands, MkContestHand, self->round).is_solved = TRUE;
      mk_contest_toggle_award (self, team);
      settle (self);
    }
  else if (self->buzzer != MK_NO_TEAM)
    shut_out (self, MK_LAPSE_WRONG);
}

/* Awards */

static void
withdraw_award (MkContest *self, guint index)
{
  const int round = g_array_index (self->awards, MkAward, index).round;

  g_array_index (self->hands, MkContestHand, round).is_solved = FALSE;
  g_array_remove_index (self->awards, index);
}

void
mk_contest_toggle_award (MkContest *self, int team)
{
  const MkAward award = { self->round, team };
  const int winner = mk_contest_get_winner (self, self->round);

  if (self->stage == MK_REVEAL_END || team < 0 || team >= MAX (mk_contest_count_teams (self), 1))
    return;
  for (guint i = 0; i < self->awards->len; i++)
    if (g_array_index (self->awards, MkAward, i).round == self->round)
      withdraw_award (self, i);
  if (winner != team)
    g_array_append_val (self->awards, award);
  settle (self);
}

void
mk_contest_undo_award (MkContest *self)
{
  if (self->awards->len > 0)
    withdraw_award (self, self->awards->len - 1);
  settle (self);
}
