#include "game/round.h"

#include "core/notation.h"

#include <glib/gi18n.h>

typedef struct
{
  MkExpression result;
  int from_slot;
  int to_slot;
} Move;

struct MkRound
{
  MkDeal deal;
  MkRoundState state;
  MkExpression cards[MK_MAX_CARDS];
  Move moves[MK_MAX_CARDS - 1];
  int n_moves;
  MkExpression *slots[MK_MAX_CARDS]; /* into cards and moves */
  int picked_slot;
  MkOp picked_op;
  gboolean helped;
  char *winning_sum;
};

MkRound *
mk_round_new (const MkDeal *deal)
{
  MkRound *self = g_new0 (MkRound, 1);

  self->deal = *deal;
  self->picked_slot = MK_NO_SLOT;
  for (int i = 0; i < deal->puzzle.hand.n_cards; i++)
    {
      g_assert (deal->puzzle.hand.cards[i] <= MK_KING);
      self->cards[i].value = mk_fraction_whole (deal->puzzle.hand.cards[i]);
      self->slots[i] = &self->cards[i];
    }
  return self;
}

void
mk_round_free (MkRound *self)
{
  g_free (self->winning_sum);
  g_free (self);
}

const MkDeal *
mk_round_get_deal (const MkRound *self)
{
  return &self->deal;
}

MkRoundState
mk_round_get_state (const MkRound *self)
{
  return self->state;
}

const MkExpression *
mk_round_get_slot (const MkRound *self, int slot)
{
  return slot >= 0 && slot < MK_MAX_CARDS ? self->slots[slot] : NULL;
}

int
mk_round_get_picked_slot (const MkRound *self)
{
  return self->picked_slot;
}

MkOp
mk_round_get_picked_op (const MkRound *self)
{
  return self->picked_op;
}

int
mk_round_get_n_moves (const MkRound *self)
{
  return self->n_moves;
}

gboolean
mk_round_was_helped (const MkRound *self)
{
  return self->helped;
}

const char *
mk_round_get_winning_sum (const MkRound *self)
{
  return self->winning_sum;
}

static void
pick (MkRound *self, int slot)
{
  self->picked_slot = slot;
  self->picked_op = MK_OP_NONE;
}

static void
finish (MkRound *self, MkRoundState state)
{
  self->state = state;
  pick (self, MK_NO_SLOT);
}

/* Returns a remark if the move is refused. */
static char *
merge_into (MkRound *self, int slot)
{
  Move move = { { self->picked_op, self->slots[self->picked_slot], self->slots[slot], { 0, 1 } },
                self->picked_slot,
                slot };
  MkExpression *result = &move.result;
  char *complaint;

  if (!mk_fraction_apply (result->left->value, result->op, result->right->value, &result->value))
    return g_strdup (_ ("Nothing can be divided by zero. Try another card."));
  complaint = mk_judge_step (&self->deal.puzzle.rules, result->left->value, result->op,
                             result->right->value, result->value);
  if (complaint != NULL)
    return complaint;

  self->moves[self->n_moves] = move;
  self->slots[move.from_slot] = NULL;
  self->slots[move.to_slot] = &self->moves[self->n_moves++].result;
  return NULL;
}

char *
mk_round_pick_slot (MkRound *self, int slot)
{
  const MkPuzzle *puzzle = &self->deal.puzzle;
  g_autofree char *value = NULL;
  gboolean is_last;

  if (self->state != MK_ROUND_PLAYING || mk_round_get_slot (self, slot) == NULL)
    return NULL;
  if (self->picked_op != MK_OP_NONE && slot != self->picked_slot)
    {
      char *complaint = merge_into (self, slot);

      if (complaint != NULL)
        return complaint;
    }
  pick (self, slot);

  is_last = self->n_moves == puzzle->hand.n_cards - 1;
  if (mk_fraction_equal (self->slots[slot]->value, mk_fraction_whole (puzzle->target))
      && (is_last || puzzle->rules.any_cards))
    {
      self->winning_sum = mk_expression_to_ascii (self->slots[slot]);
      finish (self, MK_ROUND_WON);
      return NULL;
    }
  if (!is_last)
    return NULL;
  value = mk_notation_value (self->slots[slot]->value);
  return g_strdup_printf (_ ("That makes %s. Undo a move and try another way."), value);
}

char *
mk_round_pick_op (MkRound *self, MkOp op)
{
  const MkFraction one = mk_fraction_whole (1);
  char *complaint;

  if (self->state != MK_ROUND_PLAYING)
    return NULL;
  if (self->picked_slot == MK_NO_SLOT)
    return g_strdup (_ ("Pick a card first, then an operator."));
  complaint = mk_judge_step (&self->deal.puzzle.rules, one, op, one, one);
  if (complaint == NULL)
    self->picked_op = op;
  return complaint;
}

void
mk_round_undo (MkRound *self)
{
  if (self->state != MK_ROUND_PLAYING)
    return;
  if (self->n_moves > 0)
    {
      const Move *move = &self->moves[--self->n_moves];

      self->slots[move->from_slot] = move->result.left;
      self->slots[move->to_slot] = move->result.right;
    }
  pick (self, MK_NO_SLOT);
}

void
mk_round_restart (MkRound *self)
{
  for (int i = 0; i < MK_MAX_CARDS; i++)
    mk_round_undo (self);
}

void
mk_round_note_help (MkRound *self)
{
  if (self->state == MK_ROUND_PLAYING)
    self->helped = TRUE;
}

void
mk_round_give_up (MkRound *self)
{
  if (self->state != MK_ROUND_PLAYING)
    return;
  mk_round_restart (self);
  finish (self, MK_ROUND_GIVEN_UP);
}

void
mk_round_answer (MkRound *self, const MkJudgement *judgement)
{
  if (self->state != MK_ROUND_PLAYING)
    return;
  /* Hearing that the hand can be done is the first hint. */
  if (judgement->verdict == MK_VERDICT_SOLVABLE)
    self->helped = TRUE;
  if (judgement->verdict != MK_VERDICT_CORRECT)
    return;
  mk_round_restart (self);
  self->winning_sum = g_strdup (judgement->sum);
  finish (self, MK_ROUND_WON);
}
