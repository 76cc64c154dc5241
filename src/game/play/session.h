/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs one round after another for the current player: it deals, times, hints, judges and records,
 * the slow parts on a worker thread. It has no toolkit in it, and speaks in codes and values.
 * "changed" is emitted once for each event. */
#pragma once

#include "game/coach/roster.h"
#include "game/play/sitting.h"

typedef enum
{
  MK_EVENT_NEW_PHASE,
  MK_EVENT_PICK,
  MK_EVENT_MERGE,
  MK_EVENT_TAKE_BACK,
  MK_EVENT_HINT,
  MK_EVENT_ROUND_OVER,

  /* Something was wrong */
  MK_EVENT_NO_CARD_PICKED,
  MK_EVENT_REFUSAL,
  MK_EVENT_OFF_GUIDE,
  MK_EVENT_WRONG_TOTAL,
  MK_EVENT_WRONG_ANSWER,
} MkEvent;

typedef struct
{
  MkSitting sitting;
  MkEvent event; /* the last one */
  gboolean has_hint;
  MkHint hint;
  MkRefusal refusal;      /* for MK_EVENT_REFUSAL */
  MkJudgement *judgement; /* for MK_EVENT_WRONG_ANSWER */
  GError *deal_error;     /* in MK_PHASE_NO_DEAL */
  guint n_misses;         /* that wait for another day, at the end of Review */
} MkSessionState;

#define MK_TYPE_SESSION (mk_session_get_type ())
G_DECLARE_FINAL_TYPE (MkSession, mk_session, MK, SESSION, GObject)

/* @clock must outlive it. */
MkSession *mk_session_new (MkRoster *roster, const MkClock *clock, guint32 seed);

const MkSessionState *mk_session_get_state (MkSession *self);
gboolean mk_session_is_playing (MkSession *self);

/* Starts @game, unless that is being played. A round that is under way is left, which ends the
 * streak. After a change of player, nothing is dealt until this is called again. */
void mk_session_set_game (MkSession *self, const MkPlayChoice *game);

/* Comes back to the game from the tutorial or a chosen hand, or starts one again that has ended. */
void mk_session_replay_game (MkSession *self);

void mk_session_set_no_negative_steps (MkSession *self, gboolean refused);

/* Time passes only while the player can see the table. */
void mk_session_set_watched (MkSession *self, gboolean watched);

/* Ends a sprint whose time is up. */
void mk_session_check_time (MkSession *self);

/* The round of the game waits for these two. */
void mk_session_start_tutorial (MkSession *self);
void mk_session_play_hand (MkSession *self, const MkPuzzle *puzzle);

/* The solutions of @puzzle are on the screen, which gives away a round with the same hand. */
void mk_session_note_peek (MkSession *self, const MkPuzzle *puzzle);

/* Goes on to whatever comes next, skipping a round that is not over. */
void mk_session_next (MkSession *self);

/* These do nothing unless a round is being played. */
void mk_session_pick_slot (MkSession *self, int slot);
void mk_session_pick_op (MkSession *self, MkOp op);
void mk_session_pair (MkSession *self, int from, int to);
void mk_session_undo (MkSession *self);
void mk_session_restart (MkSession *self);
void mk_session_hint (MkSession *self);
void mk_session_answer (MkSession *self, const char *text);
void mk_session_call_no_solution (MkSession *self);
void mk_session_show_answer (MkSession *self);
