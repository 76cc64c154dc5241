/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What follows from the awards of a contest. */
#pragma once

#include "game/class/contest.h"

typedef struct
{
  int team;
  int score;
  int place; /* from 1; teams that tie share the better one */
} MkStanding;

int mk_contest_get_score (const MkContest *self, int team);

/* Fills in a standing for each team, the best first. */
void mk_contest_get_standings (const MkContest *self, MkStanding standings[MK_MAX_TEAMS]);

/* The MkPuzzles that were shown and that nobody got. */
GArray *mk_contest_list_missed (const MkContest *self);
