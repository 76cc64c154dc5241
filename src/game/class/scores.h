/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What follows from the awards of a contest. */
#pragma once

#include "game/class/contest.h"

typedef struct
{
  int team;
  int score;
  int place; /* from 1; teams that tie share the better one */
} MkPlacing;

int mk_contest_get_score (const MkContest *self, int team);

/* Fills in one for each team, the best first. */
void mk_contest_get_placings (const MkContest *self, MkPlacing placings[MK_MAX_TEAMS]);

/* A bit for each team that ties for first, or 0 if there is no tie to play off. */
guint mk_contest_get_tied (const MkContest *self);

/* Whether the hand was tried, and nobody got it. */
gboolean mk_contest_is_missed (const MkContest *self, int round);

/* Of the set's own hands. */
int mk_contest_count_won (const MkContest *self);
int mk_contest_count_missed (const MkContest *self);

/* The set's hands, or only those that were missed. */
MkSet *mk_contest_to_set (const MkContest *self, gboolean only_missed);
