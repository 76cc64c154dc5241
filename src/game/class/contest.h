/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One run of a set in class, a lesson or a contest, as a state machine. Every call may be made at
 * any time, and does nothing where it does not apply. */
#pragma once

#include "game/dealing/set.h"
#include "system/clock.h"

#define MK_MIN_TEAMS 2
#define MK_MAX_TEAMS 8
#define MK_NO_TEAM (-1)
#define MK_MAX_SECONDS 600
#define MK_MAX_BONUS 999
/* With those of play-offs. */
#define MK_MAX_ROUNDS (MK_MAX_HANDS + 100)
/* How long a team has once it has buzzed. */
#define MK_BUZZER_SECONDS 20

/* How much of a hand shows, in order. */
typedef enum
{
  MK_REVEAL_CARDS,
  MK_REVEAL_HINT,
  MK_REVEAL_ANSWER, /* a step at a time */
  MK_REVEAL_OTHERS,
} MkReveal;

typedef struct
{
  MkPuzzle puzzle;
  int points;
  guint n_solutions;
  int n_steps;        /* of its answer */
  gboolean is_solved; /* a right answer was typed or clicked in */
  gboolean was_tried; /* and not only passed over */
  MkReveal reveal;
  int n_steps_shown;
  int used_ms;     /* when it was last left */
  guint shut_out;  /* a bit for each team that has had its try */
  guint onlookers; /* likewise, for those who are not in its play-off */
} MkContestHand;

typedef struct
{
  int round;
  int team;
} MkAward;

/* Why the last team lost the buzzer. */
typedef enum
{
  MK_BUZZ_NONE,
  MK_BUZZ_WRONG,
  MK_BUZZ_LATE,
} MkLostBuzz;

/* Who plays, and how. */
typedef struct
{
  int seconds;              /* for each hand, or 0 for no limit */
  const char *const *teams; /* their names; "" is the usual one. With none, it is a lesson. */
  const char *class_name;
} MkLineUp;

/* Reference-counted. */
typedef struct
{
  int number; /* on the shelf, or 0 */
  int set;    /* likewise */
  gint64 date;
  char *class_name;
  int seconds;
  GStrv teams;           /* with none, the class plays as team 0 */
  MkTechnique technique; /* that the hands were chosen for */

  GArray *hands; /* of MkContestHand: the set's, and then those of play-offs */
  int n_of_set;
  GArray *awards;            /* the MkAwards that stand, oldest first; a hand has at most one */
  int bonuses[MK_MAX_TEAMS]; /* points that the teacher gave or took */

  int round; /* the index of the hand that shows */
  int paper; /* whose order is followed */
  gboolean is_over;
  MkStopwatch stopwatch;
  gboolean is_paused;
  gboolean is_watched;

  int buzzer; /* the team that holds it, or MK_NO_TEAM */
  MkStopwatch buzzer_stopwatch;
  gboolean is_being_entered; /* its answer, which stops that */
  guint held_keys;           /* a bit for each team */
  MkLostBuzz lost_buzz;
  int loser;
} MkContest;

/* It has no hands yet. @clock must outlive it. */
MkContest *mk_contest_new (const MkLineUp *line_up, const MkClock *clock);
MkContest *mk_contest_ref (MkContest *self);
void mk_contest_unref (MkContest *self);

void mk_contest_add_hand (MkContest *self, const MkDeal *deal);
/* Adds a hand for @teams alone, which has a bit for each, and goes to it. */
void mk_contest_play_off (MkContest *self, const MkDeal *deal, guint teams);

static inline MkContestHand *
mk_contest_hand_at (const MkContest *self, int round)
{
  return &g_array_index (self->hands, MkContestHand, round);
}

static inline MkContestHand *
mk_contest_get_hand (const MkContest *self)
{
  return mk_contest_hand_at (self, self->round);
}

int mk_contest_count_teams (const MkContest *self);
gboolean mk_contest_has_unsolvable (const MkContest *self);

/* From hand to hand. Each comes back as it was left. */

/* Where the hand that shows is on the paper, from 0. */
int mk_contest_get_place (const MkContest *self);
void mk_contest_go_to (MkContest *self, int place);
/* Shows the hand that has the same place on that paper. */
void mk_contest_set_paper (MkContest *self, int paper);
void mk_contest_go_on (MkContest *self);
void mk_contest_go_back (MkContest *self);
void mk_contest_next_hand (MkContest *self);
void mk_contest_show_answer (MkContest *self);
void mk_contest_finish (MkContest *self);

gboolean mk_contest_is_won (const MkContest *self, int round);
/* Whether the hand can still be won: its answer is hidden, and nobody has it. */
gboolean mk_contest_is_open (const MkContest *self);

/* Time */

void mk_contest_toggle_pause (MkContest *self);
void mk_contest_set_watched (MkContest *self, gboolean watched);
/* Shuts out a team whose time is up, and returns whether there was one. */
gboolean mk_contest_check_time (MkContest *self);
/* Of the team that has buzzed, or else of the hand; −1 for no limit. */
gint64 mk_contest_get_ms_left (const MkContest *self);
gboolean mk_contest_is_counting_down (const MkContest *self);

/* Buzzers */

/* Returns whether @team got the buzzer. Its key must be released before it counts again. */
gboolean mk_contest_press (MkContest *self, int team);
void mk_contest_release (MkContest *self, int team);
/* The teacher has begun to enter what was said. */
void mk_contest_begin_entry (MkContest *self);
/* It is the answer of the team that holds the buzzer, if one does. */
void mk_contest_take_answer (MkContest *self, gboolean is_right);

/* Points */

/* Gives this hand to @team or, if it has it already, takes it back. */
void mk_contest_toggle_award (MkContest *self, int team);
void mk_contest_undo_award (MkContest *self);
void mk_contest_add_bonus (MkContest *self, int team, int points);
/* Who has the hand of @round, or MK_NO_TEAM. */
int mk_contest_get_winner (const MkContest *self, int round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkContest, mk_contest_unref)
