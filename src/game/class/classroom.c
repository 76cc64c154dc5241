/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/class/classroom.h"

#include "game/board/board-work.h"
#include "game/class/autosave.h"
#include "game/class/contest-file.h"
#include "system/job.h"

struct _MkClassroom
{
  GObject parent_instance;

  const MkClock *clock;
  MkAutosave *autosave; /* NULL where the file is of a later format */
  MkClassState state;
  gboolean is_watched;
  int round_shown;
  int buzzer_shown;

  MkJob job; /* reads, deals, or finds the key */
  MkJob judging;
};

G_DEFINE_FINAL_TYPE (MkClassroom, mk_classroom, G_TYPE_OBJECT)

static guint changed_signal;
static guint trouble_signal;

const MkClassState *
mk_classroom_get_state (MkClassroom *self)
{
  g_return_val_if_fail (MK_IS_CLASSROOM (self), NULL);
  return &self->state;
}

static gboolean
is_running (MkClassroom *self)
{
  return self->state.phase == MK_CLASS_RUNNING;
}

static void
announce (MkClassroom *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
report (MkClassroom *self, const char *message)
{
  g_signal_emit (self, trouble_signal, 0, message);
}

static void
save (MkClassroom *self)
{
  if (self->autosave != NULL)
    mk_autosave_put (self->autosave,
                     is_running (self) ? mk_contest_write (self->state.contest) : NULL);
}

/* A verdict that is on its way would be about another table. */
static void
forget_remarks (MkClassroom *self)
{
  mk_job_cancel (&self->judging);
  g_clear_pointer (&self->state.judgement, mk_judgement_free);
  self->state.refusal.fault = MK_FAULT_NONE;
}

/* The hand that shows */

static gpointer
find_key_in_thread (gpointer input, const MkStop *stop, GError **error)
{
  const MkBoardWork *question = input;
  MkAnswerKey key;

  return mk_answer_key_find (&question->board.puzzle, question->technique, &key, stop)
             ? g_memdup2 (&key, sizeof key)
             : NULL;
}

static void
on_key_found (gpointer owner, gpointer result, const GError *error)
{
  MkClassroom *self = owner;
  g_autofree MkAnswerKey *key = result;

  self->state.key = *key;
  self->state.has_key = TRUE;
  announce (self);
}

static void
follow_contest (MkClassroom *self)
{
  static const MkJobKind finding = { find_key_in_thread, mk_board_work_free, g_free, on_key_found };
  const MkContest *contest = self->state.contest;
  const MkContestHand *hand = mk_contest_get_hand (contest);
  const gboolean is_new_hand = contest->round != self->round_shown;

  /* Each team starts from the cards as they were dealt, and so does a hand that is open again. */
  if (is_new_hand
      || (!hand->is_solved
          && (contest->buzzer != self->buzzer_shown || mk_board_is_won (&self->state.board))))
    self->state.board = mk_board_new (&hand->puzzle);
  self->round_shown = contest->round;
  self->buzzer_shown = contest->buzzer;
  if (is_new_hand)
    {
      self->state.has_key = FALSE;
      mk_job_start (&self->job, &finding, self,
                    mk_board_work_new (&self->state.board, 0, contest->technique, NULL));
    }
  save (self);
  announce (self);
}

/* Coming and going */

void
mk_classroom_resume (MkClassroom *self)
{
  g_return_if_fail (MK_IS_CLASSROOM (self));
  if (self->state.contest == NULL || self->state.contest->hands->len == 0 || is_running (self))
    return;
  self->state.phase = MK_CLASS_RUNNING;
  self->round_shown = -1;
  mk_contest_set_watched (self->state.contest, self->is_watched);
  follow_contest (self);
}

void
mk_classroom_leave (MkClassroom *self)
{
  g_return_if_fail (MK_IS_CLASSROOM (self));
  if (self->state.contest == NULL)
    return;
  mk_job_cancel (&self->job);
  forget_remarks (self);
  g_clear_pointer (&self->state.contest, mk_contest_free);
  self->state.phase = MK_CLASS_SETTING_UP;
  save (self);
  announce (self);
}

static gpointer
deal_in_thread (gpointer input, const MkStop *stop, GError **error)
{
  const MkHandSource *source = input;

  return mk_hand_source_deal (source, source->count, NULL, stop, error);
}

static void
on_dealt (gpointer owner, gpointer result, const GError *error)
{
  MkClassroom *self = owner;
  g_autoptr (GArray) deals = result;

  if (deals == NULL)
    {
      mk_classroom_leave (self);
      report (self, error->message);
      return;
    }
  for (guint i = 0; i < deals->len; i++)
    mk_contest_add_hand (self->state.contest, &g_array_index (deals, MkDeal, i));
  mk_classroom_resume (self);
}

static void
on_deal_slow (gpointer owner)
{
  announce (owner);
}

void
mk_classroom_start (MkClassroom *self, const MkHandSource *source, int seconds,
                    const char *const *teams)
{
  static const MkJobKind dealing = { deal_in_thread, (GDestroyNotify) mk_hand_source_free,
                                     (GDestroyNotify) g_array_unref, on_dealt, on_deal_slow };

  g_return_if_fail (MK_IS_CLASSROOM (self) && seconds >= 0 && seconds <= MK_MAX_SECONDS);
  if (self->state.phase != MK_CLASS_SETTING_UP)
    return;
  self->state.phase = MK_CLASS_DEALING;
  self->state.contest = mk_contest_new (seconds, teams, self->clock);
  if (source->listed == NULL)
    self->state.contest->technique = source->request.technique;
  mk_job_start (&self->job, &dealing, self, mk_hand_source_copy (source));
}

static gpointer
read_in_thread (gpointer path, const MkStop *stop, GError **error)
{
  char *text = NULL;
  gsize length;

  return g_file_get_contents (path, &text, &length, NULL) ? g_bytes_new_take (text, length) : NULL;
}

static void
on_read (gpointer owner, gpointer result, const GError *unused)
{
  MkClassroom *self = owner;
  g_autoptr (GBytes) text = result;
  g_autoptr (GError) error = NULL;

  if (text != NULL)
    self->state.contest = mk_contest_read (g_bytes_get_data (text, NULL), g_bytes_get_size (text),
                                           self->clock, &error);
  if (g_error_matches (error, MK_CONTEST_ERROR, MK_CONTEST_ERROR_LATER_FORMAT))
    g_clear_object (&self->autosave);
  self->state.phase = self->state.contest != NULL ? MK_CLASS_OFFERING : MK_CLASS_SETTING_UP;
  announce (self);
  if (error != NULL)
    report (self, error->message);
}

MkClassroom *
mk_classroom_new (const char *folder, const MkClock *clock)
{
  static const MkJobKind reading = { read_in_thread, g_free, (GDestroyNotify) g_bytes_unref,
                                     on_read };
  MkClassroom *self = g_object_new (MK_TYPE_CLASSROOM, NULL);
  char *path = g_build_filename (folder, "contest.ini", NULL);

  self->clock = clock;
  self->autosave = mk_autosave_new (path);
  g_signal_connect_object (self->autosave, "failed", G_CALLBACK (report), self, G_CONNECT_SWAPPED);
  mk_job_start (&self->job, &reading, self, path);
  return self;
}

void
mk_classroom_flush (MkClassroom *self)
{
  g_return_if_fail (MK_IS_CLASSROOM (self));
  if (is_running (self))
    save (self);
  if (self->autosave != NULL)
    mk_autosave_flush (self->autosave);
}

/* The teacher's controls */

void
mk_classroom_set_watched (MkClassroom *self, gboolean watched)
{
  g_return_if_fail (MK_IS_CLASSROOM (self));
  self->is_watched = watched;
  if (is_running (self))
    mk_contest_set_watched (self->state.contest, watched);
}

static void
take_change (MkClassroom *self)
{
  forget_remarks (self);
  follow_contest (self);
}

void
mk_classroom_change (MkClassroom *self, void (*change) (MkContest *contest))
{
  if (!is_running (self))
    return;
  change (self->state.contest);
  take_change (self);
}

void
mk_classroom_check_time (MkClassroom *self)
{
  if (is_running (self) && mk_contest_check_time (self->state.contest))
    take_change (self);
}

void
mk_classroom_toggle_pause (MkClassroom *self)
{
  if (!is_running (self))
    return;
  mk_contest_set_paused (self->state.contest, !self->state.contest->is_paused);
  take_change (self);
}

void
mk_classroom_toggle_award (MkClassroom *self, int team)
{
  if (!is_running (self))
    return;
  mk_contest_toggle_award (self->state.contest, team);
  take_change (self);
}

void
mk_classroom_press (MkClassroom *self, int team)
{
  mk_classroom_check_time (self);
  if (is_running (self) && mk_contest_press (self->state.contest, team))
    take_change (self);
}

void
mk_classroom_release (MkClassroom *self, int team)
{
  if (is_running (self))
    mk_contest_release (self->state.contest, team);
}

void
mk_classroom_refuse (MkClassroom *self)
{
  if (!is_running (self))
    return;
  mk_contest_take_answer (self->state.contest, FALSE);
  take_change (self);
}

/* What pupils say */

static gboolean
begin_move (MkClassroom *self)
{
  if (!is_running (self) || !mk_contest_is_open (self->state.contest))
    return FALSE;
  forget_remarks (self);
  return TRUE;
}

static void
end_move (MkClassroom *self, MkRefusal refusal)
{
  const MkBoard *board = &self->state.board;

  self->state.refusal = refusal;
  if (!mk_board_is_won (board) && !mk_board_is_down_to_one (board))
    {
      announce (self);
      return;
    }
  mk_contest_take_answer (self->state.contest, mk_board_is_won (board));
  follow_contest (self);
}

void
mk_classroom_pick_slot (MkClassroom *self, int slot)
{
  if (begin_move (self))
    end_move (self, mk_board_pick_slot (&self->state.board, slot));
}

void
mk_classroom_pick_op (MkClassroom *self, MkOp op)
{
  if (begin_move (self))
    end_move (self, mk_board_pick_op (&self->state.board, op));
}

void
mk_classroom_pair (MkClassroom *self, int from, int to)
{
  if (!begin_move (self))
    return;
  mk_board_pair (&self->state.board, from, to);
  announce (self);
}

void
mk_classroom_undo_move (MkClassroom *self)
{
  if (!begin_move (self))
    return;
  mk_board_undo (&self->state.board);
  announce (self);
}

static void
on_judged (gpointer owner, gpointer result, const GError *error)
{
  MkClassroom *self = owner;
  MkJudgement *judgement = result;
  const gboolean is_right = judgement->verdict == MK_VERDICT_CORRECT;

  self->state.judgement = judgement;
  if (is_right)
    self->state.board = mk_board_after (&self->state.board.puzzle, &judgement->sum, MK_MAX_STEPS);
  if (mk_judgement_is_a_try (judgement))
    mk_contest_take_answer (self->state.contest, is_right);
  follow_contest (self);
}

void
mk_classroom_answer (MkClassroom *self, const char *text)
{
  static const MkJobKind judging = { mk_board_work_judge, mk_board_work_free,
                                     (GDestroyNotify) mk_judgement_free, on_judged };

  if (begin_move (self))
    mk_job_start (&self->judging, &judging, self,
                  mk_board_work_new (&self->state.board, 0, (MkTechnique){ 0 }, text));
}

static void
mk_classroom_finalize (GObject *object)
{
  MkClassroom *self = MK_CLASSROOM (object);

  mk_job_cancel (&self->job);
  forget_remarks (self);
  g_clear_pointer (&self->state.contest, mk_contest_free);
  g_clear_object (&self->autosave);
  G_OBJECT_CLASS (mk_classroom_parent_class)->finalize (object);
}

static void
mk_classroom_class_init (MkClassroomClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_classroom_finalize;
  changed_signal = g_signal_new ("changed", MK_TYPE_CLASSROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", MK_TYPE_CLASSROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mk_classroom_init (MkClassroom *self)
{
}
