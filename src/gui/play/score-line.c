/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/score-line.h"

#include "gui/widgets/star-row.h"
#include "gui/widgets/visibility.h"
#include "gui/widgets/widget-utils.h"
#include "wording/contest.h"
#include "wording/numbers.h"

#include <glib/gi18n.h>

struct _MkScoreLine
{
  GtkBox parent_instance;

  MkStarRow *stars;
  GtkLabel *standing;
  GtkLabel *clock;

  MkPlayModel *model;
  MkSession *session;
  guint tick_source;
};

G_DEFINE_FINAL_TYPE (MkScoreLine, mk_score_line, GTK_TYPE_BOX)

static void show_clock (MkScoreLine *self);

static void
tick (gpointer data)
{
  MkScoreLine *self = data;

  self->tick_source = 0;
  mk_session_check_time (self->session);
  show_clock (self);
}

static void
show_clock (MkScoreLine *self)
{
  const MkSitting *sitting = &mk_session_get_state (self->session)->sitting;
  const gboolean is_sprint =
      sitting->game.mode == MK_MODE_SPRINT && sitting->purpose == MK_PURPOSE_GAME;
  const gboolean is_timed = sitting->phase == MK_PHASE_ROUND && !mk_sitting_is_guided (sitting)
                            && mk_play_model_shows_timer (self->model);
  g_autofree char *digits = NULL;
  gint64 until_next = 0;
  gint64 ms;

  if (is_sprint)
    {
      ms = mk_series_get_ms_left (&sitting->series) + MK_MS_IN_A_SECOND - 1;
      digits = mk_word_clock (ms);
      until_next = ms % MK_MS_IN_A_SECOND + 1;
    }
  else if (is_timed)
    {
      ms = mk_stopwatch_get_ms (&sitting->round.stopwatch);
      digits = mk_word_clock (ms);
      until_next = MK_MS_IN_A_SECOND - ms % MK_MS_IN_A_SECOND;
    }
  mk_label_show_text (self->clock, digits);
  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (digits != NULL && sitting->series.stopwatch.is_running)
    self->tick_source = g_timeout_add_once ((guint) until_next, tick, self);
}

/* Returns NULL where there is nothing to tell. */
static char *
word_standing (const MkSitting *sitting, const MkProgress *progress)
{
  const guint32 streak = progress != NULL ? mk_progress_get_records (progress)->streak : 0;
  g_autofree char *count = mk_word_count (streak);

  if (sitting->purpose != MK_PURPOSE_GAME || sitting->game.mode == MK_MODE_SPRINT)
    return NULL;
  if (sitting->game.mode == MK_MODE_DRILL)
    return mk_word_round (
        CLAMP (sitting->series.n_played - sitting->round.is_over, 0, MK_DRILL_LENGTH - 1),
        MK_DRILL_LENGTH);
  /* Translators: how many hands in a row were won. */
  return g_strdup_printf (_ ("Streak %s"), count);
}

static void
show_score (MkScoreLine *self)
{
  const MkSitting *sitting = &mk_session_get_state (self->session)->sitting;
  g_autofree char *standing =
      word_standing (sitting, mk_roster_get_progress (mk_play_model_get_roster (self->model)));

  mk_star_row_show (self->stars,
                    sitting->game.mode == MK_MODE_SPRINT ? sitting->series.n_won : sitting->n_stars,
                    1);
  mk_label_show_text (self->standing, standing);
  show_clock (self);
}

static void
follow_watching (MkScoreLine *self)
{
  mk_session_set_watched (self->session, mk_widget_is_watched (GTK_WIDGET (self)));
  show_clock (self);
}

void
mk_score_line_bind (MkScoreLine *self, MkPlayModel *model)
{
  g_return_if_fail (MK_IS_SCORE_LINE (self) && self->model == NULL);
  self->model = g_object_ref (model);
  self->session = mk_play_model_get_session (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (show_score), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (show_score), self,
                           G_CONNECT_SWAPPED);
  mk_widget_follow_watching (GTK_WIDGET (self), G_CALLBACK (follow_watching));
  show_score (self);
}

static void
mk_score_line_finalize (GObject *object)
{
  MkScoreLine *self = MK_SCORE_LINE (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (mk_score_line_parent_class)->finalize (object);
}

static void
mk_score_line_class_init (MkScoreLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_score_line_finalize;

  g_type_ensure (MK_TYPE_STAR_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("play/score-line"));
  gtk_widget_class_bind_template_child (widget_class, MkScoreLine, stars);
  gtk_widget_class_bind_template_child (widget_class, MkScoreLine, standing);
  gtk_widget_class_bind_template_child (widget_class, MkScoreLine, clock);
}

static void
mk_score_line_init (MkScoreLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
