/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/play-page.h"

#include "gui/play/mode-chooser.h"
#include "gui/play/round-view.h"
#include "gui/play/score-line.h"
#include "gui/progress/player-button.h"
#include "gui/progress/progress-page.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/goal-bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/widget-utils.h"
#include "text/notation.h"
#include "wording/rules.h"

struct _MkPlayPage
{
  MkPage parent_instance;

  GtkStack *views;
  GtkWidget *felt;
  GtkOrientable *top_bar;
  GtkStack *goals; /* the one that can be changed, or the hand's own */
  MkGoalBar *goal_bar;
  GtkLabel *fixed_goal;
  GtkLabel *house_rules;
  MkModeChooser *mode_chooser;
  GtkBox *player_bin;
  MkNotice *notice;
  MkScoreLine *score_line;
  GtkWidget *round_view;
  GtkWidget *progress_page; /* built when it is first shown */

  GActionMap *options;
  MkPlayModel *model;
  gboolean is_wide;
};

G_DEFINE_FINAL_TYPE (MkPlayPage, mk_play_page, MK_TYPE_PAGE)

static guint solutions_wanted_signal;

static const MkSessionState *
get_state (MkPlayPage *self)
{
  return mk_session_get_state (mk_play_model_get_session (self->model));
}

static void
show_goal (MkPlayPage *self)
{
  const MkSitting *sitting = &get_state (self)->sitting;
  const gboolean is_fixed =
      sitting->phase == MK_PHASE_ROUND
      && (sitting->purpose == MK_PURPOSE_TUTORIAL || sitting->purpose == MK_PURPOSE_THIS_HAND
          || sitting->game.mode == MK_MODE_REVIEW);
  const MkPuzzle *puzzle = is_fixed ? &sitting->round.deal.puzzle
                                    : mk_puzzle_model_get (mk_play_model_get_puzzle (self->model));
  g_autofree char *goal = mk_notation_goal (puzzle->target);
  g_autofree char *rules = mk_word_house_rules (puzzle);

  gtk_stack_set_visible_child_name (self->goals, is_fixed ? "fixed" : "free");
  gtk_label_set_text (self->fixed_goal, goal);
  mk_label_show_text (self->house_rules, rules);
}

static void
show_table (MkPlayPage *self)
{
  gtk_stack_set_visible_child (self->views, self->felt);
  gtk_widget_grab_focus (self->round_view);
}

static void
on_session_changed (MkPlayPage *self)
{
  const MkSessionState *state = get_state (self);

  show_goal (self);
  /* A hand from Solve, or the tutorial, may be asked for from anywhere. */
  if (state->event == MK_EVENT_NEW_PHASE && state->sitting.purpose != MK_PURPOSE_GAME
      && gtk_stack_get_visible_child (self->views) != self->felt)
    show_table (self);
}

static void
on_practise (MkPlayPage *self, int mode, const MkTechnique *technique)
{
  g_autofree char *name =
      mk_play_choice_get_mode_name (&(MkPlayChoice){ (MkMode) mode, { .technique = *technique } });

  mk_play_model_choose_mode (self->model, name);
  show_table (self);
}

static void
show_progress (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkPlayPage *self = MK_PLAY_PAGE (widget);
  const MkPlayChoice game = mk_play_model_get_game (self->model);

  if (self->progress_page == NULL)
    {
      self->progress_page = mk_progress_page_new (mk_play_model_get_roster (self->model));
      g_signal_connect_swapped (self->progress_page, "closed", G_CALLBACK (show_table), self);
      g_signal_connect_swapped (self->progress_page, "practise", G_CALLBACK (on_practise), self);
      gtk_stack_add_child (self->views, self->progress_page);
    }
  mk_progress_page_set_wide (MK_PROGRESS_PAGE (self->progress_page), self->is_wide);
  mk_progress_page_set_game (MK_PROGRESS_PAGE (self->progress_page), &game.request);
  gtk_stack_set_visible_child (self->views, self->progress_page);
  gtk_widget_grab_focus (self->progress_page);
}

static void
show_solutions (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const MkSitting *sitting = &get_state (MK_PLAY_PAGE (widget))->sitting;

  if (sitting->phase == MK_PHASE_ROUND)
    g_signal_emit (widget, solutions_wanted_signal, 0, &sitting->round.deal.puzzle);
}

/* The keys under the cards hide while a digit would go into a field. */
static void
on_focus_moved (MkPlayPage *self)
{
  mk_widget_set_css_class (self->felt, "typing", mk_widget_is_typing (GTK_WIDGET (self)));
}

static void
mk_play_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mk_play_page_parent_class)->root (widget);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::focus-widget",
                           G_CALLBACK (on_focus_moved), widget, G_CONNECT_SWAPPED);
}

MkPage *
mk_play_page_new (MkPlayModel *model)
{
  MkPlayPage *self = g_object_new (MK_TYPE_PLAY_PAGE, NULL);
  MkSession *session = mk_play_model_get_session (model);
  MkRoster *roster = mk_play_model_get_roster (model);

  self->model = g_object_ref (model);
  mk_play_model_add_actions (model, self->options);
  mk_goal_bar_bind (self->goal_bar, mk_play_model_get_puzzle (model));
  mk_mode_chooser_bind (self->mode_chooser, model);
  mk_score_line_bind (self->score_line, model);
  gtk_box_append (self->player_bin, mk_player_button_new (roster));

  g_signal_connect_object (model, "changed", G_CALLBACK (show_goal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (roster, "trouble", G_CALLBACK (mk_notice_show), self->notice,
                           G_CONNECT_SWAPPED);
  /* Last, so that it finds the focus where the rest of the page has left it. */
  mk_round_view_bind (MK_ROUND_VIEW (self->round_view), session);
  show_goal (self);
  return MK_PAGE (self);
}

static void
mk_play_page_set_wide (MkPage *page, gboolean wide)
{
  MkPlayPage *self = MK_PLAY_PAGE (page);

  self->is_wide = wide;
  gtk_orientable_set_orientation (self->top_bar,
                                  wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  mk_round_view_set_wide (MK_ROUND_VIEW (self->round_view), wide);
  if (self->progress_page != NULL)
    mk_progress_page_set_wide (MK_PROGRESS_PAGE (self->progress_page), wide);
}

static gboolean
mk_play_page_grab_focus (GtkWidget *widget)
{
  MkPlayPage *self = MK_PLAY_PAGE (widget);

  return gtk_widget_grab_focus (gtk_stack_get_visible_child (self->views) == self->felt
                                    ? self->round_view
                                    : self->progress_page);
}

static void
mk_play_page_finalize (GObject *object)
{
  g_clear_object (&MK_PLAY_PAGE (object)->model);
  G_OBJECT_CLASS (mk_play_page_parent_class)->finalize (object);
}

static void
mk_play_page_class_init (MkPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_play_page_finalize;
  widget_class->root = mk_play_page_root;
  widget_class->grab_focus = mk_play_page_grab_focus;
  MK_PAGE_CLASS (klass)->set_wide = mk_play_page_set_wide;

  solutions_wanted_signal = g_signal_new ("solutions-wanted", MK_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "play.show-progress", NULL, show_progress);
  gtk_widget_class_install_action (widget_class, "play.show-solutions", NULL, show_solutions);

  g_type_ensure (MK_TYPE_GOAL_BAR);
  g_type_ensure (MK_TYPE_MODE_CHOOSER);
  g_type_ensure (MK_TYPE_NOTICE);
  g_type_ensure (MK_TYPE_ROUND_VIEW);
  g_type_ensure (MK_TYPE_SCORE_LINE);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("play/play-page"));
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, views);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, felt);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, top_bar);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, goals);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, goal_bar);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, fixed_goal);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, house_rules);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, mode_chooser);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, player_bin);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, notice);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, score_line);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, round_view);
}

static void
mk_play_page_init (MkPlayPage *self)
{
  self->options = mk_widget_add_action_group (self, "options");
  gtk_widget_init_template (GTK_WIDGET (self));
}
