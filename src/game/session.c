/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/session.h"

#include "game/job.h"
#include "game/supply.h"

struct _MkSession
{
  GObject parent_instance;

  const MkClock *clock;
  GRand *rand;
  gboolean is_watched;
  gboolean has_game;
  MkSupply *supplies[MK_N_LEVELS]; /* each level remembers its own hands */
  MkSessionState state;
  MkHintKind next_hint;
  MkJob job;
};

G_DEFINE_FINAL_TYPE (MkSession, mk_session, G_TYPE_OBJECT)

static guint changed_signal;
static guint finished_signal;

MkSession *
mk_session_new (const MkClock *clock, guint32 seed)
{
  MkSession *self = g_object_new (MK_TYPE_SESSION, NULL);

  self->clock = clock;
  self->rand = g_rand_new_with_seed (seed);
  return self;
}

const MkSessionState *
mk_session_get_state (MkSession *self)
{
  return &self->state;
}

gboolean
mk_session_is_playing (MkSession *self)
{
  return self->state.has_round && !self->state.round.is_over;
}

static void
announce (MkSession *self, MkRemark remark)
{
  self->state.remark = remark;
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_hints (MkSession *self)
{
  self->state.has_hint = FALSE;
  self->next_hint = MK_HINT_POSSIBLE;
}

static void
report (MkSession *self)
{
  const MkResult result = mk_round_get_result (&self->state.round, self->state.game.mode);

  g_signal_emit (self, finished_signal, 0, &result);
}

void
mk_session_set_watched (MkSession *self, gboolean watched)
{
  self->is_watched = watched;
  if (mk_session_is_playing (self))
    mk_stopwatch_set_running (&self->state.round.stopwatch, watched);
}

static gpointer
deal_in_thread (gpointer supply, const MkStop *stop, GError **error)
{
  MkDeal deal;

  return mk_supply_next (supply, &deal, stop, error) ? g_memdup2 (&deal, sizeof deal) : NULL;
}

static void
on_dealt (gpointer owner, gpointer result, const GError *error)
{
  MkSession *self = owner;
  g_autofree MkDeal *deal = result;

  g_clear_error (&self->state.deal_error);
  self->state.has_round = deal != NULL;
  if (deal != NULL)
    self->state.round = mk_round_new (deal, self->clock);
  else
    self->state.deal_error = g_error_copy (error);
  mk_session_set_watched (self, self->is_watched);
  announce (self, deal != NULL ? MK_REMARK_NONE : MK_REMARK_NO_DEAL);
}

static void
on_deal_slow (gpointer owner)
{
  announce (owner, MK_REMARK_DEALING);
}

/* Nothing is announced until the deal ends or turns out slow, so that the table does not flicker.
 */
static void
deal (MkSession *self)
{
  static const MkJobKind dealing = { deal_in_thread, (GDestroyNotify) mk_supply_unref, g_free,
                                     on_dealt, on_deal_slow };

  self->state.has_round = FALSE;
  forget_hints (self);
  mk_job_start (&self->job, &dealing, self, mk_supply_ref (self->supplies[self->state.game.mode]));
}

static void
abandon (MkSession *self, MkOutcome outcome)
{
  if (!mk_session_is_playing (self))
    return;
  mk_round_end (&self->state.round, outcome);
  report (self);
}

void
mk_session_set_game (MkSession *self, const MkGame *game)
{
  MkSupply **supply = &self->supplies[game->mode];
  MkDealRequest request = game->request;

  request.want = (MkWant) game->mode;
  request.seed = g_rand_int (self->rand);
  if (*supply == NULL || !mk_supply_matches (*supply, &request, game->mix_unsolvable))
    {
      g_clear_pointer (supply, mk_supply_unref);
      *supply = mk_supply_new (&request, game->mix_unsolvable);
    }
  else if (game->mode == self->state.game.mode)
    return;
  abandon (self, MK_OUTCOME_LEFT);
  self->state.game = *game;
  deal (self);
}

void
mk_session_next (MkSession *self)
{
  abandon (self, MK_OUTCOME_SKIPPED);
  if (self->state.has_round)
    deal (self);
}

/* A hint or a verdict that is still on its way would be about another table. */
static gboolean
begin_move (MkSession *self)
{
  if (!mk_session_is_playing (self))
    return FALSE;
  mk_job_cancel (&self->job);
  return TRUE;
}

static void
end_move (MkSession *self, MkRemark remark)
{
  if (self->state.round.is_over)
    report (self);
  announce (self, remark);
}

void
mk_session_pick_slot (MkSession *self, int slot)
{
  MkRound *round = &self->state.round;
  const int n_moves = round->board.n_moves;

  if (!begin_move (self))
    return;
  self->state.refusal = mk_board_pick_slot (&round->board, slot);
  if (round->board.n_moves != n_moves)
    forget_hints (self);
  mk_round_follow_board (round);
  if (self->state.refusal.fault != MK_FAULT_NONE)
    end_move (self, MK_REMARK_REFUSAL);
  else
    end_move (self, mk_board_is_down_to_one (&round->board) && !round->is_over
                        ? MK_REMARK_WRONG_TOTAL
                        : MK_REMARK_NONE);
}

void
mk_session_pick_op (MkSession *self, MkOp op)
{
  MkBoard *board = &self->state.round.board;

  if (!begin_move (self))
    return;
  self->state.refusal = mk_board_pick_op (board, op);
  if (self->state.refusal.fault != MK_FAULT_NONE)
    end_move (self, MK_REMARK_REFUSAL);
  else
    end_move (self,
              board->picked_slot == MK_NO_SLOT ? MK_REMARK_PICK_A_CARD_FIRST : MK_REMARK_NONE);
}

static void
take_back (MkSession *self, void (*change) (MkBoard *board))
{
  if (!begin_move (self))
    return;
  change (&self->state.round.board);
  forget_hints (self);
  end_move (self, MK_REMARK_NONE);
}

void
mk_session_undo (MkSession *self)
{
  take_back (self, mk_board_undo);
}

void
mk_session_restart (MkSession *self)
{
  take_back (self, mk_board_restart);
}

void
mk_session_show_answer (MkSession *self)
{
  if (!begin_move (self))
    return;
  mk_board_restart (&self->state.round.board);
  mk_round_end (&self->state.round, MK_OUTCOME_SHOWN);
  end_move (self, MK_REMARK_NONE);
}

typedef struct
{
  MkBoard board;
  MkHintKind stage;
  char *answer; /* NULL for the claim that there is no solution */
} Question;

static void
free_question (gpointer question)
{
  g_free (((Question *) question)->answer);
  g_free (question);
}

static void
ask (MkSession *self, const MkJobKind *kind, const char *answer)
{
  Question *question;

  if (!begin_move (self))
    return;
  question = g_new (Question, 1);
  *question = (Question){ self->state.round.board, self->next_hint, g_strdup (answer) };
  mk_job_start (&self->job, kind, self, question);
}

static gpointer
hint_in_thread (gpointer input, const MkStop *stop, GError **error)
{
  const Question *question = input;
  MkHint hint;

  return mk_hint_find (&question->board, question->stage, &hint, stop)
             ? g_memdup2 (&hint, sizeof hint)
             : NULL;
}

static void
on_hinted (gpointer owner, gpointer result, const GError *error)
{
  MkSession *self = owner;
  g_autofree MkHint *hint = result;

  self->state.round.n_hints++;
  self->state.has_hint = TRUE;
  self->state.hint = *hint;
  self->next_hint = MIN (self->next_hint + 1, MK_HINT_NEXT_MOVE);
  announce (self, MK_REMARK_NONE);
}

void
mk_session_hint (MkSession *self)
{
  static const MkJobKind hinting = { hint_in_thread, free_question, g_free, on_hinted, NULL };

  ask (self, &hinting, NULL);
}

static gpointer
judge_in_thread (gpointer input, const MkStop *stop, GError **error)
{
  const Question *question = input;

  return question->answer != NULL ? mk_judge_on_board (&question->board, question->answer, stop)
                                  : mk_judge_no_solution (&question->board.puzzle, stop);
}

static void
on_judged (gpointer owner, gpointer judgement, const GError *error)
{
  MkSession *self = owner;

  g_clear_pointer (&self->state.judgement, mk_judgement_free);
  self->state.judgement = judgement;
  mk_round_take_judgement (&self->state.round, judgement);
  end_move (self, MK_REMARK_JUDGEMENT);
}

static const MkJobKind judging = { judge_in_thread, free_question,
                                   (GDestroyNotify) mk_judgement_free, on_judged, NULL };

void
mk_session_answer (MkSession *self, const char *text)
{
  g_return_if_fail (text != NULL);
  ask (self, &judging, text);
}

void
mk_session_call_no_solution (MkSession *self)
{
  ask (self, &judging, NULL);
}

static void
mk_session_finalize (GObject *object)
{
  MkSession *self = MK_SESSION (object);

  mk_job_cancel (&self->job);
  g_rand_free (self->rand);
  g_clear_error (&self->state.deal_error);
  g_clear_pointer (&self->state.judgement, mk_judgement_free);
  for (int level = 0; level < MK_N_LEVELS; level++)
    g_clear_pointer (&self->supplies[level], mk_supply_unref);
  G_OBJECT_CLASS (mk_session_parent_class)->finalize (object);
}

static void
mk_session_class_init (MkSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_session_finalize;

  changed_signal = g_signal_new ("changed", MK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", MK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mk_session_init (MkSession *self)
{
}
