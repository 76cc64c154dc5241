/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/class/contest.h"

#include "text/typed.h"

MkContest *
mk_contest_new (const MkLineUp *line_up, const MkClock *clock)
{
  MkContest *self = g_atomic_rc_box_new0 (MkContest);

  self->teams = g_new0 (char *, MK_MAX_TEAMS + 1);
  for (int team = 0; team < MK_MAX_TEAMS && line_up->teams != NULL && line_up->teams[team] != NULL;
       team++)
    self->teams[team] = mk_typed_line (line_up->teams[team]);
  self->date = mk_clock_get_date (clock);
  self->class_name = mk_typed_line (line_up->class_name != NULL ? line_up->class_name : "");
  self->seconds = line_up->seconds;
  self->hands = g_array_new (FALSE, FALSE, sizeof (MkContestHand));
  self->awards = g_array_new (FALSE, FALSE, sizeof (MkAward));
  self->stopwatch = self->buzzer_stopwatch = mk_stopwatch_new (clock);
  self->buzzer = MK_NO_TEAM;
  return self;
}

MkContest *
mk_contest_ref (MkContest *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MkContest *self = data;

  g_array_unref (self->hands);
  g_array_unref (self->awards);
  g_strfreev (self->teams);
  g_free (self->class_name);
}

void
mk_contest_unref (MkContest *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static void
append_hand (MkContest *self, const MkDeal *deal, guint onlookers)
{
  /* Being sure that there is no solution is about as hard as a medium hand. */
  const MkLevel level = deal->n_solutions > 0 ? deal->difficulty.level : MK_LEVEL_MEDIUM;
  const MkContestHand hand = { deal->puzzle, (int) level + 1, deal->n_solutions,
                               mk_expression_count_steps (&deal->easiest.sum),
                               .onlookers = onlookers };

  g_array_append_val (self->hands, hand);
}

void
mk_contest_add_hand (MkContest *self, const MkDeal *deal)
{
  append_hand (self, deal, 0);
  self->n_of_set++;
}

void
mk_contest_play_off (MkContest *self, const MkDeal *deal, guint teams)
{
  append_hand (self, deal, ~teams & ((1U << mk_contest_count_teams (self)) - 1));
  mk_contest_go_to (self, (int) self->hands->len - 1);
}

int
mk_contest_count_teams (const MkContest *self)
{
  return (int) g_strv_length (self->teams);
}

gboolean
mk_contest_has_unsolvable (const MkContest *self)
{
  for (int round = 0; round < self->n_of_set; round++)
    if (mk_contest_hand_at (self, round)->n_solutions == 0)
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
mk_contest_is_won (const MkContest *self, int round)
{
  return mk_contest_hand_at (self, round)->is_solved
         || mk_contest_get_winner (self, round) != MK_NO_TEAM;
}

gboolean
mk_contest_is_open (const MkContest *self)
{
  return !self->is_over && mk_contest_get_hand (self)->reveal <= MK_REVEAL_HINT
         && !mk_contest_is_won (self, self->round);
}

/* After every change. The hand's clock stands still while a team answers. */
static void
settle (MkContest *self)
{
  const gboolean runs = mk_contest_is_open (self) && self->is_watched && !self->is_paused;

  if (!mk_contest_is_open (self))
    {
      self->buzzer = MK_NO_TEAM;
      self->lost_buzz = MK_BUZZ_NONE;
    }
  mk_stopwatch_set_running (&self->stopwatch, runs && self->buzzer == MK_NO_TEAM);
  mk_stopwatch_set_running (&self->buzzer_stopwatch,
                            runs && self->buzzer != MK_NO_TEAM && !self->is_being_entered);
}

/* From hand to hand */

static int
find_round (const MkContest *self, int place)
{
  g_autofree int *order = self->paper > 0 && place < self->n_of_set
                              ? mk_order_paper (self->n_of_set, self->paper)
                              : NULL;

  return order != NULL ? order[place] : place;
}

int
mk_contest_get_place (const MkContest *self)
{
  g_autofree int *order = self->paper > 0 ? mk_order_paper (self->n_of_set, self->paper) : NULL;

  for (int place = 0; order != NULL && place < self->n_of_set; place++)
    if (order[place] == self->round)
      return place;
  return self->round;
}

static void
show (MkContest *self, MkReveal reveal, int n_steps)
{
  MkContestHand *hand = mk_contest_get_hand (self);

  hand->reveal = reveal;
  hand->n_steps_shown = n_steps;
  hand->was_tried |= reveal > MK_REVEAL_CARDS;
  self->lost_buzz = MK_BUZZ_NONE;
  self->is_paused = FALSE;
  settle (self);
}

void
mk_contest_go_to (MkContest *self, int place)
{
  if (place < 0 || place >= (int) self->hands->len)
    return;
  mk_contest_get_hand (self)->used_ms =
      (int) MIN (mk_stopwatch_get_ms (&self->stopwatch), G_MAXINT);
  self->round = find_round (self, place);
  self->stopwatch = mk_stopwatch_new (self->stopwatch.clock);
  mk_stopwatch_add (&self->stopwatch, mk_contest_get_hand (self)->used_ms);
  self->is_over = self->is_paused = FALSE;
  self->buzzer = MK_NO_TEAM;
  self->lost_buzz = MK_BUZZ_NONE;
  settle (self);
}

void
mk_contest_set_paper (MkContest *self, int paper)
{
  const int place = mk_contest_get_place (self);

  self->paper = CLAMP (paper, 0, MK_MAX_PAPERS - 1);
  mk_contest_go_to (self, place);
}

void
mk_contest_finish (MkContest *self)
{
  self->is_over = TRUE;
  settle (self);
}

void
mk_contest_next_hand (MkContest *self)
{
  const int next = mk_contest_get_place (self) + 1;

  if (!self->is_over && next < (int) self->hands->len)
    mk_contest_go_to (self, next);
  else
    mk_contest_finish (self);
}

void
mk_contest_show_answer (MkContest *self)
{
  const MkContestHand *hand = mk_contest_get_hand (self);

  if (!self->is_over)
    show (self, hand->n_solutions > 1 ? MK_REVEAL_OTHERS : MK_REVEAL_ANSWER, hand->n_steps);
}

void
mk_contest_go_on (MkContest *self)
{
  const MkContestHand *hand = mk_contest_get_hand (self);

  if (mk_contest_is_open (self))
    show (self, hand->reveal + 1, hand->reveal == MK_REVEAL_HINT ? MIN (1, hand->n_steps) : 0);
  else if (self->is_over || hand->reveal != MK_REVEAL_ANSWER
           || (hand->n_steps_shown == hand->n_steps && hand->n_solutions < 2))
    mk_contest_next_hand (self);
  else if (hand->n_steps_shown < hand->n_steps)
    show (self, MK_REVEAL_ANSWER, hand->n_steps_shown + 1);
  else
    mk_contest_show_answer (self);
}

void
mk_contest_go_back (MkContest *self)
{
  const MkContestHand *hand = mk_contest_get_hand (self);

  if (self->is_over || hand->reveal == MK_REVEAL_CARDS)
    mk_contest_go_to (self, mk_contest_get_place (self) - !self->is_over);
  else if (hand->reveal == MK_REVEAL_OTHERS)
    show (self, MK_REVEAL_ANSWER, hand->n_steps_shown);
  else if (hand->reveal == MK_REVEAL_ANSWER && hand->n_steps_shown > 1)
    show (self, MK_REVEAL_ANSWER, hand->n_steps_shown - 1);
  else
    show (self, hand->reveal - 1, 0);
}

/* Time */

void
mk_contest_toggle_pause (MkContest *self)
{
  self->is_paused = !self->is_paused;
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

gboolean
mk_contest_is_counting_down (const MkContest *self)
{
  return (self->stopwatch.is_running || self->buzzer_stopwatch.is_running)
         && mk_contest_get_ms_left (self) > 0;
}

static void
shut_out (MkContest *self, MkLostBuzz why)
{
  mk_contest_get_hand (self)->shut_out |= 1U << self->buzzer;
  self->lost_buzz = why;
  self->loser = self->buzzer;
  self->buzzer = MK_NO_TEAM;
  settle (self);
}

gboolean
mk_contest_check_time (MkContest *self)
{
  if (mk_contest_get_ms_left (self) != 0)
    return FALSE;
  mk_contest_get_hand (self)->was_tried = TRUE;
  if (self->buzzer == MK_NO_TEAM)
    return FALSE;
  shut_out (self, MK_BUZZ_LATE);
  return TRUE;
}

/* Buzzers */

gboolean
mk_contest_press (MkContest *self, int team)
{
  MkContestHand *hand = mk_contest_get_hand (self);

  if (team < 0 || team >= mk_contest_count_teams (self))
    return FALSE;
  mk_contest_check_time (self);
  const guint barred = self->held_keys | hand->shut_out | hand->onlookers;
  self->held_keys |= 1U << team;
  if ((barred >> team & 1) != 0 || !self->stopwatch.is_running
      || mk_contest_get_ms_left (self) == 0)
    return FALSE;

  hand->was_tried = TRUE;
  self->buzzer = team;
  self->buzzer_stopwatch = mk_stopwatch_new (self->stopwatch.clock);
  self->is_being_entered = FALSE;
  self->lost_buzz = MK_BUZZ_NONE;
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
mk_contest_begin_entry (MkContest *self)
{
  mk_contest_check_time (self);
  self->is_being_entered = TRUE;
  settle (self);
}

void
mk_contest_take_answer (MkContest *self, gboolean is_right)
{
  if (mk_contest_check_time (self) || !mk_contest_is_open (self))
    return;
  mk_contest_get_hand (self)->was_tried = TRUE;
  if (is_right)
    {
      mk_contest_get_hand (self)->is_solved = TRUE;
      mk_contest_toggle_award (self, mk_contest_count_teams (self) > 0 ? self->buzzer : 0);
      settle (self);
    }
  else if (self->buzzer != MK_NO_TEAM)
    shut_out (self, MK_BUZZ_WRONG);
}

/* Points */

static void
withdraw_award (MkContest *self, guint index)
{
  mk_contest_hand_at (self, g_array_index (self->awards, MkAward, index).round)->is_solved = FALSE;
  g_array_remove_index (self->awards, index);
}

void
mk_contest_toggle_award (MkContest *self, int team)
{
  const MkAward award = { self->round, team };
  const int winner = mk_contest_get_winner (self, self->round);

  if (self->is_over || team < 0 || team >= MAX (mk_contest_count_teams (self), 1)
      || (mk_contest_get_hand (self)->onlookers >> team & 1) != 0)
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

void
mk_contest_add_bonus (MkContest *self, int team, int points)
{
  if (team >= 0 && team < mk_contest_count_teams (self))
    self->bonuses[team] = CLAMP (self->bonuses[team] + points, -MK_MAX_BONUS, MK_MAX_BONUS);
}
