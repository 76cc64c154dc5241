#include "gui/play-session.h"

#include "gui/job.h"
#include "gui/play-jobs.h"
#include "gui/settings.h"

#include <glib/gi18n.h>

#define HIGHEST_PIP_CARD 10

struct _MkPlaySession
{
  GObject parent_instance;

  MkPuzzleModel *model;
  GSettings *settings;
  MkClock *clock;

  MkSupply *supplies[MK_N_LEVELS]; /* each level remembers its own hands */
  MkLevel level;
  MkPlayState state;
  MkHintStage hint_stage;
  MkJob job;
};

G_DEFINE_FINAL_TYPE (MkPlaySession, mk_play_session, G_TYPE_OBJECT)

static guint changed_signal;

MkPlaySession *
mk_play_session_new (MkPuzzleModel *model, GSettings *settings, MkClock *clock)
{
  MkPlaySession *self = g_object_new (MK_TYPE_PLAY_SESSION, NULL);

  self->model = g_object_ref (model);
  self->settings = g_object_ref (settings);
  self->clock = g_object_ref (clock);
  return self;
}

const MkPlayState *
mk_play_session_get_state (MkPlaySession *self)
{
  return &self->state;
}

gboolean
mk_play_session_is_playing (MkPlaySession *self)
{
  return self->state.round != NULL && mk_round_get_state (self->state.round) == MK_ROUND_PLAYING;
}

/* Takes over @remark. */
static void
announce (MkPlaySession *self, char *remark)
{
  g_free (self->state.remark);
  self->state.remark = remark;
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_hints (MkPlaySession *self)
{
  g_clear_pointer (&self->state.hint, g_free);
  self->hint_stage = MK_HINT_POSSIBLE;
}

static void
keep_score (MkPlaySession *self)
{
  MkRecords records = mk_settings_load_records (self->settings);
  MkPlayState *state = &self->state;

  state->time_ms = mk_clock_stop (self->clock);
  state->is_best_time = mk_records_enter (&records, state->round, self->level, state->time_ms);
  mk_settings_save_records (self->settings, &records);
}

/* Dealing */

static void
on_dealt (gpointer owner, gpointer result, const GError *error)
{
  MkPlaySession *self = owner;
  g_autofree MkDeal *deal = result;

  if (deal != NULL)
    {
      self->state.round = mk_round_new (deal);
      mk_clock_start (self->clock);
    }
  announce (self, deal != NULL ? NULL : g_strdup (error->message));
}

static void
on_deal_slow (gpointer owner)
{
  announce (owner, g_strdup (_ ("Dealing…")));
}

/* The old cards stay in sight until the deal ends or turns out slow, so that nothing flickers. */
static void
deal (MkPlaySession *self)
{
  static const MkJobKind dealing = { mk_play_deal, (GDestroyNotify) mk_supply_unref, g_free,
                                     on_dealt, on_deal_slow };

  g_clear_pointer (&self->state.round, mk_round_free);
  forget_hints (self);
  mk_clock_stop (self->clock);
  mk_job_start (&self->job, &dealing, self, mk_supply_ref (self->supplies[self->level]));
}

void
mk_play_session_follow_settings (MkPlaySession *self)
{
  const MkPuzzle *puzzle = mk_puzzle_model_get (self->model);
  const MkLevel level = (MkLevel) g_settings_get_enum (self->settings, "level");
  const gboolean mix_unsolvable = g_settings_get_boolean (self->settings, "mix-unsolvable");
  const MkDealRequest request = {
    .n_cards = puzzle->hand.n_cards,
    .max_card = g_settings_get_boolean (self->settings, "court-cards") ? MK_KING : HIGHEST_PIP_CARD,
    .target = puzzle->target,
    .rules = puzzle->rules,
    .want = (MkWant) level,
    .seed = g_random_int (),
  };
  MkSupply **supply = &self->supplies[level];

  if (*supply == NULL || !mk_supply_matches (*supply, &request, mix_unsolvable))
    {
      g_clear_pointer (supply, mk_supply_unref);
      *supply = mk_supply_new (&request, mix_unsolvable);
    }
  else if (level == self->level)
    return;
  self->level = level;
  deal (self);
}

void
mk_play_session_next (MkPlaySession *self)
{
  if (mk_play_session_is_playing (self))
    keep_score (self);
  if (self->state.round != NULL)
    deal (self);
}

/* Playing */

/* A hint or a verdict that is still on its way would be about another table. */
static gboolean
begin_move (MkPlaySession *self)
{
  if (!mk_play_session_is_playing (self))
    return FALSE;
  mk_job_cancel (&self->job);
  return TRUE;
}

/* Takes over @remark. */
static void
end_move (MkPlaySession *self, char *remark)
{
  if (!mk_play_session_is_playing (self))
    keep_score (self);
  announce (self, remark);
}

void
mk_play_session_pick_slot (MkPlaySession *self, int slot)
{
  int n_moves;
  char *remark;

  if (!begin_move (self))
    return;
  n_moves = mk_round_get_n_moves (self->state.round);
  remark = mk_round_pick_slot (self->state.round, slot);
  if (mk_round_get_n_moves (self->state.round) != n_moves)
    forget_hints (self);
  end_move (self, remark);
}

void
mk_play_session_pick_op (MkPlaySession *self, MkOp op)
{
  if (begin_move (self))
    end_move (self, mk_round_pick_op (self->state.round, op));
}

static void
change_table (MkPlaySession *self, void (*change) (MkRound *round))
{
  if (!begin_move (self))
    return;
  change (self->state.round);
  forget_hints (self);
  end_move (self, NULL);
}

void
mk_play_session_undo (MkPlaySession *self)
{
  change_table (self, mk_round_undo);
}

void
mk_play_session_restart (MkPlaySession *self)
{
  change_table (self, mk_round_restart);
}

void
mk_play_session_give_up (MkPlaySession *self)
{
  change_table (self, mk_round_give_up);
}

static void
on_hinted (gpointer owner, gpointer hint, const GError *error)
{
  MkPlaySession *self = owner;

  mk_round_note_help (self->state.round);
  self->hint_stage = MIN (self->hint_stage + 1, MK_HINT_NEXT_MOVE);
  g_free (self->state.hint);
  self->state.hint = hint;
  announce (self, NULL);
}

void
mk_play_session_hint (MkPlaySession *self)
{
  static const MkJobKind hinting = { mk_play_hint, g_free, g_free, on_hinted, NULL };
  MkHintQuestion question;

  if (!begin_move (self))
    return;
  question = (MkHintQuestion){ mk_round_get_position (self->state.round), self->hint_stage };
  mk_job_start (&self->job, &hinting, self, g_memdup2 (&question, sizeof question));
}

static void
on_judged (gpointer owner, gpointer result, const GError *error)
{
  MkPlaySession *self = owner;
  g_autoptr (MkJudgement) judgement = result;

  mk_round_answer (self->state.round, judgement);
  end_move (self, g_steal_pointer (&judgement->message));
}

void
mk_play_session_answer (MkPlaySession *self, const char *text)
{
  static const MkJobKind judging = { mk_play_judge, g_free, (GDestroyNotify) mk_judgement_free,
                                     on_judged, NULL };

  if (begin_move (self))
    mk_job_start (&self->job, &judging, self,
                  mk_play_answer_new (&mk_round_get_deal (self->state.round)->puzzle, text));
}

static void
mk_play_session_dispose (GObject *object)
{
  MkPlaySession *self = MK_PLAY_SESSION (object);

  mk_job_cancel (&self->job);
  g_clear_object (&self->model);
  g_clear_object (&self->settings);
  g_clear_object (&self->clock);
  g_clear_pointer (&self->state.round, mk_round_free);
  g_clear_pointer (&self->state.remark, g_free);
  forget_hints (self);
  for (int level = 0; level < MK_N_LEVELS; level++)
    g_clear_pointer (&self->supplies[level], mk_supply_unref);
  G_OBJECT_CLASS (mk_play_session_parent_class)->dispose (object);
}

static void
mk_play_session_class_init (MkPlaySessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mk_play_session_dispose;

  changed_signal = g_signal_new ("changed", MK_TYPE_PLAY_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mk_play_session_init (MkPlaySession *self)
{
}
