/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs one round after another: deals, times, hints and judges, the slow parts on a worker thread.
 * It has no toolkit in it, and speaks in codes and values.
 *
 * Signals: "changed" after every change of state, and "finished" (const MkResult *) before it when
 * a round has ended.
 */
#pragma once

#include "game/round.h"

#include <glib-object.h>

/* What is to be played. */
typedef struct
{
  MkMode mode;
  MkDealRequest request; /* the session fills in what is wanted, and the seed */
  gboolean mix_unsolvable;
} MkGame;

/* What there is to say about the last thing done. */
typedef enum
{
  MK_REMARK_NONE,
  MK_REMARK_DEALING,
  MK_REMARK_NO_DEAL,
  MK_REMARK_PICK_A_CARD_FIRST,
  MK_REMARK_REFUSAL,
  MK_REMARK_WRONG_TOTAL,
  MK_REMARK_JUDGEMENT,
} MkRemark;

typedef struct
{
  MkGame game;
  gboolean has_round;
  MkRound round;

  MkRemark remark;
  GError *deal_error;
  MkRefusal refusal;
  MkJudgement *judgement;

  gboolean has_hint; /* until the next move */
  MkHint hint;
} MkSessionState;

#define MK_TYPE_SESSION (mk_session_get_type ())
G_DECLARE_FINAL_TYPE (MkSession, mk_session, MK, SESSION, GObject)

/* @clock must outlive it. */
MkSession *mk_session_new (const MkClock *clock, guint32 seed);

const MkSessionState *mk_session_get_state (MkSession *self);
gboolean mk_session_is_playing (MkSession *self);

/* Deals for @game, unless that is being played. A round that is under way is left, and counts. */
void mk_session_set_game (MkSession *self, const MkGame *game);

/* Time passes only while the player can see the table. */
void mk_session_set_watched (MkSession *self, gboolean watched);

/* Skips the round, if it is not over. */
void mk_session_next (MkSession *self);

/* These do nothing unless a round is being played. */
void mk_session_pick_slot (MkSession *self, int slot);
void mk_session_pick_op (MkSession *self, MkOp op);
void mk_session_undo (MkSession *self);
void mk_session_restart (MkSession *self);
void mk_session_hint (MkSession *self);
void mk_session_answer (MkSession *self, const char *text);
void mk_session_call_no_solution (MkSession *self);
void mk_session_show_answer (MkSession *self);
