/* One hand being played: a card, an operator and another card merge into one. */
#pragma once

#include "core/expression.h"
#include "game/dealer.h"
#include "game/judge.h"

#define MK_NO_SLOT (-1)

typedef enum
{
  MK_ROUND_PLAYING,
  MK_ROUND_WON,
  MK_ROUND_GIVEN_UP,
} MkRoundState;

typedef struct MkRound MkRound;

/* No card of @deal may be higher than a king (see mk_solve_values()). */
MkRound *mk_round_new (const MkDeal *deal);
void mk_round_free (MkRound *self);

const MkDeal *mk_round_get_deal (const MkRound *self);
MkRoundState mk_round_get_state (const MkRound *self);

/* What lies in a slot, evaluated, or NULL once that has merged into another. There is a slot for
 * each card dealt. */
const MkExpression *mk_round_get_slot (const MkRound *self, int slot);

int mk_round_get_picked_slot (const MkRound *self);
MkOp mk_round_get_picked_op (const MkRound *self);
int mk_round_get_n_moves (const MkRound *self);
gboolean mk_round_was_helped (const MkRound *self);

/* The player's sum in ASCII. NULL before a win, and for a win by calling "no solution". */
const char *mk_round_get_winning_sum (const MkRound *self);

/* These return a translated remark on a refused move or a dead end, or else NULL. A refused move
 * leaves the table as it was. Like all that follow, they do nothing once the round is over. */
char *mk_round_pick_slot (MkRound *self, int slot);
char *mk_round_pick_op (MkRound *self, MkOp op);

void mk_round_undo (MkRound *self);
void mk_round_restart (MkRound *self);
void mk_round_note_help (MkRound *self);
void mk_round_give_up (MkRound *self);

/* Takes mk_judge()'s view of an answer for the whole hand. */
void mk_round_answer (MkRound *self, const MkJudgement *judgement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkRound, mk_round_free)
