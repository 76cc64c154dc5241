/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The list of players, kept as a journal of what was done to it. */
#pragma once

#include "game/coach/journal.h"
#include "game/coach/progress.h"

typedef struct
{
  int number; /* from 1, and never used again */
  char *id;   /* the number as text */
  char *name; /* as it was typed; empty for the default, which wording/coaching.h gives */

  MkJournal *history;
  MkProgress *progress; /* NULL until the history is read */
} MkPlayer;

typedef struct
{
  char *folder;
  MkJournal *journal;
  GPtrArray *all;     /* of MkPlayer, the oldest first; never empty */
  GPtrArray *removed; /* the same, so that their last lines are still saved */
  MkPlayer *current;
  int last_number;
} MkPlayers;

/* Reads the disk. It returns a list even where it sets @error. */
MkPlayers *mk_players_load (const char *folder, GError **error);
void mk_players_free (MkPlayers *self);

/* NULL if there is none. */
MkPlayer *mk_players_find (const MkPlayers *self, const char *id);

/* These add a line to the journal, and leave saving it to the caller. */
MkPlayer *mk_players_add (MkPlayers *self, const char *name);
void mk_players_rename (MkPlayers *self, MkPlayer *player, const char *name);
void mk_players_choose (MkPlayers *self, MkPlayer *player);

/* The history's file stays. A new player takes the place of the last one. */
void mk_players_remove (MkPlayers *self, MkPlayer *player);
