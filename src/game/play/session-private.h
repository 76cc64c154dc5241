/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What session.c, which goes from round to round, shares with session-moves.c, which plays one. */
#pragma once

#include "game/play/session.h"
#include "game/play/source.h"
#include "system/job.h"

struct _MkSession
{
  GObject parent_instance;

  MkRoster *roster;
  const MkClock *clock;
  MkSource *source;
  MkJob job;
  gboolean is_watched;
  gboolean no_negative_steps;

  MkSessionState state;
  MkHintKind next_hint;
  gboolean has_game;
  gboolean awaits_roster; /* to deal */
  MkPuzzle chosen;        /* for the tutorial, or this hand */
  GHashTable *waiting;    /* the MkSittings that are set aside, by player */
};

void mk_session_announce (MkSession *self, MkEvent event);

/* Records the round, which has just ended. */
void mk_session_record_round (MkSession *self);
