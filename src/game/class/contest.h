/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A lesson or a contest in class, as a state machine. Every call may be made at any time, and does
 * nothing where it does not apply. */
#pragma once

#include "game/dealing/dealer.h"
#include "system/clock.h"

#define MK_MIN_TEAMS 2
#define MK_MAX_TEAMS 8
#define MK_NO_TEAM (-1)
#define MK_MAX_SECONDS 600

/* How long a team has once it has buzzed. */
#define MK_BUZZER_SECONDS 20

/* What a round shows, in order. */
typedef enum
{
  MK_REVEAL_CARDS,
  MK_REVEAL_HINT,
  MK_REVEAL_ANSWER, /* a step at a time */
  MK_REVEAL_OTHERS,
  MK_REVEAL_END, /* of the whole contest */
} MkReveal;

typedef struct
{
  MkPuzzle puzzle;
  int points;
  guint n_solutions;
  int n_steps;        /* of its answer */
  gboolean is_solved; /* a right answer was typed or clicked in */
} MkContestHand;

typedef struct
{
  int round;
  int team;
} MkAward;

/* Why the last team lost the buzzer. */
typedef enum
{
  MK_LAPSE_NONE,
  MK_LAPSE_WRONG,
  MK_LAPSE_LATE,
} MkLapse;

typedef struct
{
  GArray *hands;         /* of MkContestHand */
  MkTechnique technique; /* that the hands were chosen for */
  int seconds;           /* for each hand, or 0 for no limit */
  GStrv teams; /* their names; "" is the usual one. With none, the class plays as team 0. */

  GArray *awards; /* the MkAwards that stand, oldest first; a hand has at most one */
  int round;
  int n_reached; /* how many hands have been shown */
  MkReveal stage;
  int n_steps_shown;

  MkStopwatch stopwatch;
  gboolean is_paused;
  gboolean is_watched;

  int buzzer; /* the team that holds it, or MK_NO_TEAM */
  MkStopwatch buzzer_stopwatch;
  guint shut_out;  /* a bit for each team */
  guint held_keys; /* likewise */
  MkLapse lapse;
  int lapsed_team;
} MkContest;

/* It has no hands yet. @clock must outlive it. */
MkContest *mk_contest_new (int seconds, const char *const *teams, const MkClock *clock);
void mk_contest_free (MkContest *self);
void mk_contest_add_hand (MkContest *self, const MkDeal *deal);

const MkContestHand *mk_contest_get_hand (const MkContest *self);
int mk_contest_count_teams (const MkContest *self);
gboolean mk_contest_has_unsolvable (const MkContest *self);

/* Stages */

void mk_contest_go_on (MkContest *self);
void mk_contest_go_back (MkContest *self);
void mk_contest_next_hand (MkContest *self);
void mk_contest_finish (MkContest *self);

/* Whether the hand can still be won: its answer is hidden, and nobody has it. */
gboolean mk_contest_is_open (const MkContest *self);

/* Time */

void mk_contest_set_paused (MkContest *self, gboolean paused);
void mk_contest_set_watched (MkContest *self, gboolean watched);

/* Shuts out a team whose time is up, and returns whether there was one. */
gboolean mk_contest_check_time (MkContest *self);

/* Of the team that has buzzed, or else of the hand; −1 for no limit. */
gint64 mk_contest_get_ms_left (const MkContest *self);

/* Buzzers */

/* Returns whether @team got the buzzer. Its key must be released before it counts again. */
gboolean mk_contest_press (MkContest *self, int team);
void mk_contest_release (MkContest *self, int team);

/* An answer was right or wrong. It is the answer of the team that holds the buzzer, if one does. */
void mk_contest_take_answer (MkContest *self, gboolean is_right);

/* Awards */

/* Gives this hand to @team or, if it has it already, takes it back. */
void mk_contest_toggle_award (MkContest *self, int team);
void mk_contest_undo_award (MkContest *self);

/* Who has the hand of @round, or MK_NO_TEAM. */
int mk_contest_get_winner (const MkContest *self, int round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkContest, mk_contest_free)
