/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/play/session-private.h"

#include "game/coach/coach.h"

G_DEFINE_FINAL_TYPE (MkSession, mk_session, G_TYPE_OBJECT)

static guint changed_signal;

const MkSessionState *
mk_session_get_state (MkSession *self)
{
  g_return_val_if_fail (MK_IS_SESSION (self), NULL);
  return &self->state;
}

gboolean
mk_session_is_playing (MkSession *self)
{
  g_return_val_if_fail (MK_IS_SESSION (self), FALSE);
  return mk_sitting_has_live_round (&self->state.sitting);
}

static void
tell_board_of_negative_steps (MkSession *self)
{
  MkSitting *sitting = &self->state.sitting;

  sitting->round.board.no_negative_steps =
      self->no_negative_steps && !mk_sitting_is_guided (sitting);
}

void
mk_session_announce (MkSession *self, MkEvent event)
{
  self->state.event = event;
  tell_board_of_negative_steps (self);
  mk_sitting_run_stopwatches (&self->state.sitting, self->is_watched);
  g_signal_emit (self, changed_signal, 0);
}

static void
enter_phase (MkSession *self, MkPhase phase)
{
  mk_job_cancel (&self->job);
  self->awaits_roster = FALSE;
  self->state.sitting.phase = phase;
  self->state.has_hint = FALSE;
  self->next_hint = MK_HINT_POSSIBLE;
  mk_sitting_run_stopwatches (&self->state.sitting, self->is_watched);
}

static void
announce_phase (MkSession *self, MkPhase phase)
{
  enter_phase (self, phase);
  mk_session_announce (self, MK_EVENT_NEW_PHASE);
}

void
mk_session_record_round (MkSession *self)
{
  MkSitting *sitting = &self->state.sitting;
  const MkRecords *records = mk_progress_get_records (mk_roster_get_progress (self->roster));
  MkResult result = mk_round_get_result (&sitting->round, sitting->purpose == MK_PURPOSE_GAME
                                                              ? sitting->game.mode
                                                              : MK_MODE_THIS_HAND);

  sitting->n_stars += result.outcome == MK_OUTCOME_WON;
  sitting->is_best_time = mk_records_is_best_time (records, &result);
  /* Typing a target passes through several games, whose hands nobody looked at. */
  if (mk_sitting_is_guided (sitting)
      || (result.outcome == MK_OUTCOME_LEFT && !sitting->round.was_touched && records->streak == 0))
    return;
  if (sitting->purpose == MK_PURPOSE_GAME)
    {
      result.drilled = sitting->game.request.technique;
      mk_series_add (&sitting->series, &result);
    }
  mk_roster_record (self->roster, &result);
}

static void
abandon_round (MkSession *self, MkOutcome outcome)
{
  if (!mk_session_is_playing (self))
    return;
  mk_round_end (&self->state.sitting.round, outcome);
  mk_session_record_round (self);
}

/* Dealing */

static gpointer
deal_in_thread (gpointer draw, const MkStop *stop, GError **error)
{
  MkDeal deal;

  return mk_draw_deal (draw, &deal, stop, error) ? g_memdup2 (&deal, sizeof deal) : NULL;
}

static void
on_dealt (gpointer owner, gpointer result, const GError *error)
{
  MkSession *self = owner;
  g_autofree MkDeal *deal = result;

  g_clear_error (&self->state.deal_error);
  if (deal != NULL)
    self->state.sitting.round = mk_round_new (deal, self->clock);
  else
    self->state.deal_error = g_error_copy (error);
  announce_phase (self, deal != NULL ? MK_PHASE_ROUND : MK_PHASE_NO_DEAL);
}

static void
on_deal_slow (gpointer owner)
{
  mk_session_announce (owner, MK_EVENT_NEW_PHASE);
}

/* Returns NULL if there is nothing to review. */
static MkDraw *
choose_draw (MkSession *self, const MkProgress *progress)
{
  const MkSitting *sitting = &self->state.sitting;
  const gint64 date = self->clock->read_date (self->clock->data);
  MkPuzzle miss;

  if (mk_sitting_is_detour (sitting))
    return mk_draw_new_for_puzzle (&self->chosen);
  if (sitting->purpose == MK_PURPOSE_LESSON)
    return mk_source_draw_example (self->source, &sitting->game);
  if (sitting->game.mode != MK_MODE_REVIEW)
    return mk_source_draw (self->source, &sitting->game, &sitting->series, progress, date);
  self->state.n_misses = mk_progress_count_misses (progress);
  return mk_coach_next_review (progress, date, sitting->reviews_early, &miss)
             ? mk_draw_new_for_puzzle (&miss)
             : NULL;
}

/* The last round is on disk before the next one shows. */
static void
deal_if_due (MkSession *self)
{
  static const MkJobKind dealing = { deal_in_thread, (GDestroyNotify) mk_draw_free, g_free,
                                     on_dealt, on_deal_slow };
  MkDraw *draw;

  if (!self->awaits_roster || mk_roster_is_busy (self->roster))
    return;
  self->awaits_roster = FALSE;
  draw = choose_draw (self, mk_roster_get_progress (self->roster));
  if (draw != NULL)
    mk_job_start (&self->job, &dealing, self, draw);
  else
    announce_phase (self, MK_PHASE_END);
}

/* Nothing is announced until the deal ends or turns out slow, so that the table does not flicker.
 */
static void
deal (MkSession *self, MkPurpose purpose)
{
  enter_phase (self, MK_PHASE_DEALING);
  self->state.sitting.purpose = purpose;
  self->awaits_roster = TRUE;
  deal_if_due (self);
}

static void
start_game (MkSession *self, const MkPlayChoice *game)
{
  MkSitting *sitting = &self->state.sitting;

  abandon_round (self, MK_OUTCOME_LEFT);
  *sitting = (MkSitting){ .game = *game,
                          .series = mk_series_new (game->mode, self->clock),
                          .n_stars = sitting->n_stars };
  if (game->mode == MK_MODE_SPRINT)
    announce_phase (self, MK_PHASE_READY);
  else
    deal (self, game->mode == MK_MODE_DRILL ? MK_PURPOSE_LESSON : MK_PURPOSE_GAME);
}

/* Sittings that wait */

static void
set_aside (MkSession *self)
{
  MkSitting *sitting = &self->state.sitting;

  mk_sitting_run_stopwatches (sitting, FALSE);
  if (self->has_game && !mk_sitting_is_detour (sitting))
    g_hash_table_insert (self->waiting, g_strdup (mk_roster_get_current (self->roster)),
                         g_memdup2 (sitting, sizeof *sitting));
}

/* Goes on with the player's sitting that waits, if it is of @game, and otherwise starts @game. */
static void
take_up (MkSession *self, MkPlayChoice game)
{
  MkSitting *sitting = &self->state.sitting;
  const char *player = mk_roster_get_current (self->roster);
  const MkSitting *found = g_hash_table_lookup (self->waiting, player);
  const gboolean goes_on = found != NULL && mk_play_choice_equal (&found->game, &game)
                           && found->phase != MK_PHASE_NO_DEAL;
  const int n_stars = sitting->n_stars;

  if (found != NULL)
    {
      *sitting = *found;
      sitting->n_stars = MAX (found->n_stars, n_stars);
      g_hash_table_remove (self->waiting, player);
    }
  if (!goes_on)
    start_game (self, &game);
  else if (sitting->phase == MK_PHASE_DEALING)
    deal (self, sitting->purpose);
  else
    announce_phase (self, sitting->phase);
  if (sitting->has_peeked)
    mk_session_show_answer (self);
  sitting->has_peeked = FALSE;
}

static void
on_player_leaving (MkSession *self)
{
  set_aside (self);
  self->has_game = FALSE;
  self->state.sitting = (MkSitting){ .series = mk_series_new (MK_MODE_EASY, self->clock) };
  announce_phase (self, MK_PHASE_DEALING);
}

void
mk_session_set_game (MkSession *self, const MkPlayChoice *game)
{
  MkSitting *sitting = &self->state.sitting;
  gboolean had_game;

  g_return_if_fail (MK_IS_SESSION (self) && mk_roster_get_progress (self->roster) != NULL);
  had_game = self->has_game;
  self->has_game = TRUE;
  if (had_game ? mk_play_choice_equal (&sitting->game, game) : mk_sitting_is_detour (sitting))
    sitting->game = *game;
  else
    take_up (self, *game);
}

void
mk_session_replay_game (MkSession *self)
{
  const MkSitting *sitting = &self->state.sitting;

  g_return_if_fail (MK_IS_SESSION (self));
  if (self->has_game && (mk_sitting_is_detour (sitting) || sitting->phase == MK_PHASE_END))
    take_up (self, sitting->game);
}

static void
start_detour (MkSession *self, MkPurpose purpose, const MkPuzzle *puzzle)
{
  set_aside (self);
  self->chosen = *puzzle;
  deal (self, purpose);
}

void
mk_session_start_tutorial (MkSession *self)
{
  static const MkPuzzle easy = { { 4, { 2, 3, 4, 5 } }, MK_DEFAULT_TARGET };

  g_return_if_fail (MK_IS_SESSION (self));
  start_detour (self, MK_PURPOSE_TUTORIAL, &easy);
}

void
mk_session_play_hand (MkSession *self, const MkPuzzle *puzzle)
{
  g_return_if_fail (MK_IS_SESSION (self) && mk_puzzle_is_valid (puzzle));
  start_detour (self, MK_PURPOSE_THIS_HAND, puzzle);
}

static void
note_peek (gpointer player, gpointer sitting, gpointer puzzle)
{
  ((MkSitting *) sitting)->has_peeked |= mk_sitting_is_given_away (sitting, puzzle);
}

void
mk_session_note_peek (MkSession *self, const MkPuzzle *puzzle)
{
  MkPuzzle seen = *puzzle;

  g_return_if_fail (MK_IS_SESSION (self));
  g_hash_table_foreach (self->waiting, note_peek, &seen);
  if (mk_sitting_is_given_away (&self->state.sitting, puzzle))
    mk_session_show_answer (self);
}

/* From round to round */

void
mk_session_next (MkSession *self)
{
  MkSitting *sitting = &self->state.sitting;

  g_return_if_fail (MK_IS_SESSION (self));
  if (!self->has_game || sitting->phase == MK_PHASE_DEALING || sitting->phase == MK_PHASE_NO_DEAL)
    return;
  abandon_round (self, MK_OUTCOME_SKIPPED);
  if (sitting->phase != MK_PHASE_ROUND)
    {
      sitting->series = mk_series_new (sitting->game.mode, self->clock);
      sitting->sprint_to_beat = mk_progress_get_best_sprint (mk_roster_get_progress (self->roster));
      sitting->reviews_early = TRUE;
    }
  if (mk_sitting_is_detour (sitting))
    take_up (self, sitting->game);
  else if (mk_series_is_over (&sitting->series))
    announce_phase (self, MK_PHASE_END);
  else
    deal (self, MK_PURPOSE_GAME);
}

void
mk_session_check_time (MkSession *self)
{
  MkSitting *sitting = &self->state.sitting;

  if (!mk_session_is_playing (self) || sitting->purpose != MK_PURPOSE_GAME
      || !mk_series_is_over (&sitting->series))
    return;
  abandon_round (self, MK_OUTCOME_TIMED_OUT);
  announce_phase (self, MK_PHASE_END);
}

void
mk_session_set_watched (MkSession *self, gboolean watched)
{
  g_return_if_fail (MK_IS_SESSION (self));
  self->is_watched = watched;
  mk_sitting_run_stopwatches (&self->state.sitting, watched);
}

void
mk_session_set_no_negative_steps (MkSession *self, gboolean refused)
{
  g_return_if_fail (MK_IS_SESSION (self));
  self->no_negative_steps = refused;
  tell_board_of_negative_steps (self);
}

MkSession *
mk_session_new (MkRoster *roster, const MkClock *clock, guint32 seed)
{
  MkSession *self = g_object_new (MK_TYPE_SESSION, NULL);

  self->roster = g_object_ref (roster);
  self->clock = clock;
  self->source = mk_source_new (seed);
  self->state.sitting.series = mk_series_new (MK_MODE_EASY, clock);
  g_signal_connect_object (roster, "changed", G_CALLBACK (deal_if_due), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (roster, "leaving", G_CALLBACK (on_player_leaving), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
mk_session_finalize (GObject *object)
{
  MkSession *self = MK_SESSION (object);

  mk_job_cancel (&self->job);
  g_object_unref (self->roster);
  mk_source_free (self->source);
  g_hash_table_unref (self->waiting);
  g_clear_error (&self->state.deal_error);
  g_clear_pointer (&self->state.judgement, mk_judgement_free);
  G_OBJECT_CLASS (mk_session_parent_class)->finalize (object);
}

static void
mk_session_class_init (MkSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_session_finalize;
  changed_signal = g_signal_new ("changed", MK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mk_session_init (MkSession *self)
{
  self->waiting = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}
