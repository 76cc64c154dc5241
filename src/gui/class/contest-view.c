/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/class/contest-view.h"

#include "gui/class/reveal-panel.h"
#include "gui/class/team-bar.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/answer-field.h"
#include "gui/widgets/message-line.h"
#include "gui/widgets/operator-bar.h"
#include "gui/widgets/visibility.h"
#include "gui/widgets/widget-utils.h"
#include "text/notation.h"
#include "wording/contest.h"
#include "wording/numbers.h"
#include "wording/playing.h"
#include "wording/rules.h"

#include <glib/gi18n.h>

#define HURRY_MS 10000

struct _MkContestView
{
  GtkBox parent_instance;

  GtkLabel *round;
  GtkLabel *worth;
  GtkLabel *goal;
  GtkLabel *countdown;
  GtkLabel *house_rules;
  MkCardTable *table;
  MkMessageLine *message;
  GtkStack *lower;
  GtkOrientable *entry_row;
  MkOperatorBar *operators;
  GtkWidget *answer;
  GtkWidget *no_solution_button;
  MkRevealPanel *reveal;
  MkTeamBar *teams;
  GtkOrientable *buttons;
  GtkButton *go_on_button;
  GtkButton *pause_button;
  GtkWidget *got_it_button;
  GtkWidget *team_buttons;
  GtkMenuButton *end_button;

  MkClassroom *classroom;
  guint tick_source;
  int round_shown;
  int buzzer_shown;
  char *news; /* what was last announced */
};

G_DEFINE_FINAL_TYPE (MkContestView, mk_contest_view, GTK_TYPE_BOX)

static gboolean
is_live (MkContestView *self)
{
  const MkClassState *state = mk_classroom_get_state (self->classroom);

  return state->phase == MK_CLASS_RUNNING && state->contest->stage != MK_REVEAL_END;
}

static void show_countdown (MkContestView *self);

static void
tick (gpointer data)
{
  MkContestView *self = data;

  self->tick_source = 0;
  mk_classroom_check_time (self->classroom);
  if (is_live (self)
      && mk_contest_get_ms_left (mk_classroom_get_state (self->classroom)->contest) == 0)
    mk_contest_view_update (self);
  else
    show_countdown (self);
}

static void
show_countdown (MkContestView *self)
{
  const MkContest *contest = mk_classroom_get_state (self->classroom)->contest;
  g_autofree char *digits = NULL;
  gint64 ms;

  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (!is_live (self))
    return;
  ms = mk_contest_get_ms_left (contest);
  digits = mk_word_clock (ms + MK_MS_IN_A_SECOND - 1);
  gtk_label_set_text (self->countdown, ms >= 0 ? digits : "");
  mk_widget_set_css_class (GTK_WIDGET (self->countdown), "hurry",
                           ms >= 0 && ms <= HURRY_MS && mk_contest_is_open (contest));
  if ((ms > 0 && contest->stopwatch.is_running) || contest->buzzer_stopwatch.is_running)
    self->tick_source = g_timeout_add_once (
        (guint) ((ms + MK_MS_IN_A_SECOND - 1) % MK_MS_IN_A_SECOND + 1), tick, self);
}

static void
show_heading (MkContestView *self, const MkContest *contest)
{
  const MkContestHand *hand = mk_contest_get_hand (contest);
  g_autofree char *round = mk_word_round (contest->round, (int) contest->hands->len);
  g_autofree char *worth = mk_word_points (hand->points);
  g_autofree char *goal = mk_notation_goal (hand->puzzle.target);
  g_autofree char *rules = mk_word_house_rules (&hand->puzzle);

  gtk_label_set_text (self->round, round);
  mk_label_show_text (self->worth, contest->teams[0] != NULL ? worth : NULL);
  gtk_label_set_text (self->goal, goal);
  mk_label_show_text (self->house_rules, rules);
}

static void
show_controls (MkContestView *self, const MkClassState *state)
{
  const MkContest *contest = state->contest;
  const gboolean has_teams = mk_contest_count_teams (contest) > 0;

  gtk_stack_set_visible_child_name (self->lower, mk_contest_is_open (contest) ? "entry" : "reveal");
  mk_operator_bar_show (self->operators, &state->board, MK_OP_NONE);
  gtk_widget_set_visible (self->no_solution_button, mk_contest_has_unsolvable (contest));
  gtk_button_set_label (self->go_on_button, mk_word_going_on (contest));
  gtk_button_set_label (self->pause_button, contest->is_paused ? _ ("Resume") : _ ("Pause"));
  gtk_widget_set_visible (GTK_WIDGET (self->pause_button),
                          contest->seconds > 0 || has_teams || contest->is_paused);
  gtk_widget_set_visible (self->team_buttons, has_teams);
  gtk_widget_set_visible (self->got_it_button, !has_teams);
  mk_widget_set_css_class (self->got_it_button, "gold",
                           mk_contest_get_winner (contest, contest->round) == 0);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->got_it_button), GTK_ACCESSIBLE_STATE_SELECTED,
                               mk_contest_get_winner (contest, contest->round) == 0, -1);
}

static void
announce (MkContestView *self, const MkClassState *state, const char *message)
{
  g_autofree char *news = mk_reveal_panel_read_news (state);
  g_autofree char *text = NULL;

  if (news == NULL)
    news = mk_word_task (&state->board);
  text = g_strjoin ("\n", message, news, NULL);
  if (g_strcmp0 (text, self->news) == 0)
    return;
  mk_announce (self, text);
  g_free (self->news);
  self->news = g_steal_pointer (&text);
}

void
mk_contest_view_update (MkContestView *self)
{
  const MkClassState *state = mk_classroom_get_state (self->classroom);
  const MkContest *contest = state->contest;
  MkTone tone;
  g_autofree char *message = mk_word_class (state, &tone);

  show_heading (self, contest);
  show_countdown (self);
  mk_reveal_panel_show (self->reveal, state, self->table);
  mk_message_line_show (self->message, tone, message);
  mk_team_bar_update (self->teams);
  show_controls (self, state);

  if (contest->round != self->round_shown || contest->buzzer != self->buzzer_shown
      || !mk_contest_is_open (contest))
    {
      mk_answer_field_clear (MK_ANSWER_FIELD (self->answer));
      /* In the field, the buzzers' keys would be letters. */
      if (mk_widget_is_typing (GTK_WIDGET (self)))
        gtk_widget_grab_focus (GTK_WIDGET (self));
    }
  else if (state->judgement != NULL)
    mk_answer_field_refuse (MK_ANSWER_FIELD (self->answer));
  self->round_shown = contest->round;
  self->buzzer_shown = contest->buzzer;
  announce (self, state, message);
}

static void
follow_watching (MkContestView *self)
{
  mk_classroom_set_watched (self->classroom, mk_widget_is_watched (GTK_WIDGET (self)));
  show_countdown (self);
}

static void
on_got_it (MkContestView *self)
{
  mk_classroom_toggle_award (self->classroom, 0);
}

static void
close_question (MkContestView *self)
{
  gtk_menu_button_popdown (self->end_button);
}

void
mk_contest_view_bind (MkContestView *self, MkClassroom *classroom)
{
  g_return_if_fail (MK_IS_CONTEST_VIEW (self) && self->classroom == NULL);
  self->classroom = g_object_ref (classroom);
  mk_team_bar_bind (self->teams, classroom);
  g_signal_connect_swapped (self->table, "picked", G_CALLBACK (mk_classroom_pick_slot), classroom);
  g_signal_connect_swapped (self->table, "paired", G_CALLBACK (mk_classroom_pair), classroom);
  g_signal_connect_swapped (self->operators, "picked", G_CALLBACK (mk_classroom_pick_op),
                            classroom);
  g_signal_connect_swapped (self->answer, "answered", G_CALLBACK (mk_classroom_answer), classroom);
  mk_widget_follow_watching (GTK_WIDGET (self), G_CALLBACK (follow_watching));
}

void
mk_contest_view_set_wide (MkContestView *self, gboolean wide)
{
  const GtkOrientation orientation = wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  gtk_orientable_set_orientation (self->entry_row, orientation);
  gtk_orientable_set_orientation (self->buttons, orientation);
  mk_team_bar_set_wide (self->teams, wide);
}

static gboolean
mk_contest_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MK_CONTEST_VIEW (widget)->go_on_button));
}

static void
mk_contest_view_finalize (GObject *object)
{
  MkContestView *self = MK_CONTEST_VIEW (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->classroom);
  g_free (self->news);
  G_OBJECT_CLASS (mk_contest_view_parent_class)->finalize (object);
}

static void
mk_contest_view_class_init (MkContestViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_contest_view_finalize;
  widget_class->grab_focus = mk_contest_view_grab_focus;

  g_type_ensure (MK_TYPE_ANSWER_FIELD);
  g_type_ensure (MK_TYPE_CARD_TABLE);
  g_type_ensure (MK_TYPE_MESSAGE_LINE);
  g_type_ensure (MK_TYPE_OPERATOR_BAR);
  g_type_ensure (MK_TYPE_REVEAL_PANEL);
  g_type_ensure (MK_TYPE_TEAM_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("class/contest-view"));
  gtk_widget_class_bind_template_child (widget_class, MkContestView, round);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, worth);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, goal);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, countdown);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, house_rules);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, table);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, message);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, lower);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, entry_row);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, operators);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, answer);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, no_solution_button);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, reveal);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, teams);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, buttons);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, go_on_button);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, pause_button);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, got_it_button);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, team_buttons);
  gtk_widget_class_bind_template_child (widget_class, MkContestView, end_button);
  gtk_widget_class_bind_template_callback (widget_class, on_got_it);
  gtk_widget_class_bind_template_callback (widget_class, close_question);
}

static void
mk_contest_view_init (MkContestView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
