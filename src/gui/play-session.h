/* One round after another: deals and hints off the main thread, and records kept as they are
 * earned. It emits "changed" whenever there is something new to show. */
#pragma once

#include "game/round.h"
#include "gui/clock.h"
#include "gui/puzzle-model.h"

#define MK_TYPE_PLAY_SESSION (mk_play_session_get_type ())
G_DECLARE_FINAL_TYPE (MkPlaySession, mk_play_session, MK, PLAY_SESSION, GObject)

typedef struct
{
  MkRound *round; /* NULL during a deal, and after one that failed */
  char *remark;   /* on the last thing that happened, or NULL */
  char *hint;     /* the last one for the table as it is, or NULL */

  /* Once the round is over: */
  guint32 time_ms;
  gboolean is_best_time;
} MkPlayState;

/* The target, the rules and the number of cards come from @model, and the rest from @settings. */
MkPlaySession *mk_play_session_new (MkPuzzleModel *model, GSettings *settings, MkClock *clock);

const MkPlayState *mk_play_session_get_state (MkPlaySession *self);
gboolean mk_play_session_is_playing (MkPlaySession *self);

/* Deals, unless the round in hand was dealt for the settings as they are now. */
void mk_play_session_follow_settings (MkPlaySession *self);

/* Skips the round if it is still being played. */
void mk_play_session_next (MkPlaySession *self);

/* These do nothing unless a round is being played. */
void mk_play_session_pick_slot (MkPlaySession *self, int slot);
void mk_play_session_pick_op (MkPlaySession *self, MkOp op);
void mk_play_session_undo (MkPlaySession *self);
void mk_play_session_restart (MkPlaySession *self);
void mk_play_session_hint (MkPlaySession *self);
void mk_play_session_answer (MkPlaySession *self, const char *text);
void mk_play_session_give_up (MkPlaySession *self);
