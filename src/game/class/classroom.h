/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs a contest for the Class page: it deals the hands, judges what pupils say, and saves every
 * change, all on worker threads. It has no toolkit in it.
 *
 * Signals: "changed", and "trouble" (const char *message) for what could not be read, dealt or
 * saved.
 */
#pragma once

#include "game/board/judge.h"
#include "game/class/answer-key.h"
#include "game/class/contest.h"
#include "game/dealing/hand-source.h"

#include <glib-object.h>

typedef enum
{
  MK_CLASS_READING,
  MK_CLASS_SETTING_UP,
  MK_CLASS_OFFERING, /* a contest that was interrupted */
  MK_CLASS_DEALING,
  MK_CLASS_RUNNING,
} MkClassPhase;

typedef struct
{
  MkClassPhase phase;
  MkContest *contest; /* from MK_CLASS_OFFERING on */

  /* Of the hand that shows: */
  gboolean has_key;
  MkAnswerKey key;
  MkBoard board;          /* on which an answer is clicked in */
  MkRefusal refusal;      /* of the last pick */
  MkJudgement *judgement; /* of the last answer, until the next change; or NULL */
} MkClassState;

#define MK_TYPE_CLASSROOM (mk_classroom_get_type ())
G_DECLARE_FINAL_TYPE (MkClassroom, mk_classroom, MK, CLASSROOM, GObject)

/* Looks in @folder for a contest that was interrupted. @clock must outlive it. */
MkClassroom *mk_classroom_new (const char *folder, const MkClock *clock);

const MkClassState *mk_classroom_get_state (MkClassroom *self);

void mk_classroom_start (MkClassroom *self, const MkHandSource *source, int seconds,
                         const char *const *teams);
void mk_classroom_resume (MkClassroom *self);

/* Forgets the contest, whether it is offered, being dealt or running. */
void mk_classroom_leave (MkClassroom *self);

/* Blocks until the contest is on disk, with its clock as it is now. */
void mk_classroom_flush (MkClassroom *self);

void mk_classroom_set_watched (MkClassroom *self, gboolean watched);

/* The rest does nothing unless a contest is running. */

/* Makes a change such as mk_contest_go_on(). */
void mk_classroom_change (MkClassroom *self, void (*change) (MkContest *contest));

void mk_classroom_check_time (MkClassroom *self);
void mk_classroom_toggle_pause (MkClassroom *self);
void mk_classroom_toggle_award (MkClassroom *self, int team);
void mk_classroom_press (MkClassroom *self, int team);
void mk_classroom_release (MkClassroom *self, int team);

/* What the team with the buzzer said aloud was wrong. */
void mk_classroom_refuse (MkClassroom *self);

void mk_classroom_pick_slot (MkClassroom *self, int slot);
void mk_classroom_pick_op (MkClassroom *self, MkOp op);
void mk_classroom_pair (MkClassroom *self, int from, int to);
void mk_classroom_undo_move (MkClassroom *self);

/* @text is NULL for the claim that there is no solution. */
void mk_classroom_answer (MkClassroom *self, const char *text);
