/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/play-page.h"

#include "gui/model/settings.h"
#include "gui/play/clock.h"
#include "gui/play/play-board.h"
#include "gui/play/records-button.h"
#include "gui/play/round-outcome.h"
#include "gui/widgets/goal-bar.h"
#include "gui/widgets/widget-utils.h"
#include "wording/playing.h"
#include "wording/solving.h"

#include <glib/gi18n.h>

struct _MkPlayPage
{
  GtkBox parent_instance;

  GtkOrientable *top_bar;
  MkGoalBar *goal_bar;
  GtkMenuButton *level_button;
  MkClockFace *clock;
  MkRecordsButton *records_button;
  MkPlayBoard *board;
  GtkLabel *remark;
  GtkWidget *controls;
  GtkOrientable *buttons;
  GtkWidget *no_solution_button;
  GtkEditable *answer;
  MkRoundOutcome *outcome;

  GActionMap *options;
  MkPuzzleModel *model;
  GSettings *settings;
  MkSession *session;
  gboolean is_best_time;
  gboolean answer_was_typed;
  gboolean awaits_cards; /* the focus is parked in the answer until they come */
};

G_DEFINE_FINAL_TYPE (MkPlayPage, mk_play_page, GTK_TYPE_BOX)

static guint hand_chosen_signal;

static const MkRound *
get_round (MkPlayPage *self)
{
  const MkSessionState *state = mk_session_get_state (self->session);

  return state->has_round ? &state->round : NULL;
}

static void
enable_actions (MkPlayPage *self)
{
  static const char *const while_playing[] = { "play.hint", "play.check", "play.no-solution",
                                               "play.give-up" };
  GtkWidget *widget = GTK_WIDGET (self);
  const MkRound *round = get_round (self);
  gboolean is_playing = mk_session_is_playing (self->session);
  gboolean has_begun =
      is_playing && (round->board.n_moves > 0 || round->board.picked_slot != MK_NO_SLOT);

  for (gsize i = 0; i < G_N_ELEMENTS (while_playing); i++)
    gtk_widget_action_set_enabled (widget, while_playing[i], is_playing);
  gtk_widget_action_set_enabled (widget, "play.undo", has_begun);
  gtk_widget_action_set_enabled (widget, "play.restart", has_begun);
  gtk_widget_action_set_enabled (widget, "play.next", round != NULL);
}

static gboolean
mk_play_page_grab_focus (GtkWidget *widget)
{
  MkPlayPage *self = MK_PLAY_PAGE (widget);

  self->awaits_cards = get_round (self) == NULL;
  if (self->awaits_cards)
    return gtk_widget_grab_focus (GTK_WIDGET (self->answer));
  if (gtk_widget_get_visible (GTK_WIDGET (self->outcome)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->outcome));
  return gtk_widget_grab_focus (self->answer_was_typed ? GTK_WIDGET (self->answer)
                                                       : GTK_WIDGET (self->board));
}

/* The focused control may have just gone, or been switched off. */
static void
keep_focus (MkPlayPage *self, gboolean has_ended)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *focus;

  if (!gtk_widget_get_mapped (widget))
    return;
  focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (has_ended || focus == NULL || !gtk_widget_get_mapped (focus)
      || !gtk_widget_is_sensitive (focus)
      || (self->awaits_cards && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->answer))))
    gtk_widget_grab_focus (widget);
  self->awaits_cards &= get_round (self) == NULL;
}

static void
show_state (MkPlayPage *self)
{
  const MkSessionState *state = mk_session_get_state (self->session);
  g_autofree char *remark = mk_word_session (state);
  gboolean is_over = state->has_round && !mk_session_is_playing (self->session);

  if (mk_session_is_playing (self->session) && !state->round.was_touched)
    mk_clock_face_start (self->clock);
  else if (is_over)
    mk_clock_face_stop (self->clock);
  if (state->has_round)
    mk_play_board_show (self->board, &state->round);
  else
    mk_play_board_clear (self->board, mk_puzzle_model_get (self->model)->hand.n_cards);
  if (is_over)
    mk_round_outcome_show (self->outcome, &state->round,
                           (guint32) mk_stopwatch_get_ms (&state->round.stopwatch),
                           self->is_best_time);
  gtk_label_set_text (self->remark, remark);
  gtk_widget_set_visible (self->controls, !is_over);
  gtk_widget_set_visible (GTK_WIDGET (self->outcome), is_over);
  enable_actions (self);
  keep_focus (self, is_over);
}

static void
keep_score (MkPlayPage *self, const MkResult *result)
{
  MkRecords records = mk_settings_load_records (self->settings);

  self->is_best_time = mk_records_is_best_time (&records, result);
  mk_records_enter (&records, result);
  mk_settings_save_records (self->settings, &records);
}

static void
follow_settings (MkPlayPage *self)
{
  const MkPuzzle *puzzle = mk_puzzle_model_get (self->model);
  const MkGame game = {
    .mode = (MkMode) g_settings_get_enum (self->settings, "level"),
    .request = { puzzle->hand.n_cards,
                 g_settings_get_boolean (self->settings, "court-cards") ? MK_KING : 10,
                 puzzle->target, puzzle->rules },
    .mix_unsolvable = g_settings_get_boolean (self->settings, "mix-unsolvable"),
  };
  const MkRound *round = get_round (self);

  gtk_menu_button_set_label (
      self->level_button, mk_word_level ((MkLevel) g_settings_get_enum (self->settings, "level")));
  gtk_widget_set_visible (self->no_solution_button,
                          g_settings_get_boolean (self->settings, "mix-unsolvable"));
  mk_clock_face_show_digits (self->clock, g_settings_get_boolean (self->settings, "show-timer"));
  mk_session_set_watched (self->session, gtk_widget_get_mapped (GTK_WIDGET (self)));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    mk_session_set_game (self->session, &game);
  if (get_round (self) != round)
    gtk_editable_set_text (self->answer, "");
}

MkPlayPage *
mk_play_page_new (MkPuzzleModel *model, GSettings *settings)
{
  static const char *const keys[] = { "level", "court-cards", "mix-unsolvable", "show-timer" };
  MkPlayPage *self = g_object_new (MK_TYPE_PLAY_PAGE, NULL);

  self->model = g_object_ref (model);
  self->settings = g_object_ref (settings);
  self->session = mk_session_new (&mk_system_clock, g_random_int ());
  g_signal_connect_swapped (self->session, "finished", G_CALLBACK (keep_score), self);
  mk_goal_bar_bind (self->goal_bar, model);
  mk_records_button_bind (self->records_button, settings);

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, keys[i]);

      g_action_map_add_action (self->options, action);
      g_signal_connect_object (action, "notify::state", G_CALLBACK (follow_settings), self,
                               G_CONNECT_SWAPPED);
    }

  g_signal_connect_object (model, "changed", G_CALLBACK (follow_settings), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (follow_settings), NULL);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (show_state), self);
  follow_settings (self);
  show_state (self);
  return self;
}

void
mk_play_page_set_wide (MkPlayPage *self, gboolean wide)
{
  GtkOrientation orientation = wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  gtk_orientable_set_orientation (self->top_bar, orientation);
  gtk_orientable_set_orientation (self->buttons, orientation);
}

static void
pick_slot (GtkWidget *widget, const char *action, GVariant *slot)
{
  MkPlayPage *self = MK_PLAY_PAGE (widget);

  self->answer_was_typed = FALSE;
  mk_session_pick_slot (self->session, g_variant_get_int32 (slot));
}

static void
pick_op (GtkWidget *widget, const char *action, GVariant *op)
{
  mk_session_pick_op (MK_PLAY_PAGE (widget)->session, (MkOp) g_variant_get_int32 (op));
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mk_session_undo (MK_PLAY_PAGE (widget)->session);
}

static void
restart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mk_session_restart (MK_PLAY_PAGE (widget)->session);
}

static void
hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mk_session_hint (MK_PLAY_PAGE (widget)->session);
}

static void
give_up (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mk_session_show_answer (MK_PLAY_PAGE (widget)->session);
}

static void
call_no_solution (GtkWidget *widget, const char *action, GVariant *parameter)
{
  mk_session_call_no_solution (MK_PLAY_PAGE (widget)->session);
}

static void
check (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkPlayPage *self = MK_PLAY_PAGE (widget);

  self->answer_was_typed = TRUE;
  mk_session_answer (self->session, gtk_editable_get_text (self->answer));
}

static void
on_answer_activated (GtkWidget *answer)
{
  gtk_widget_activate_action (answer, "play.check", NULL);
}

static void
next (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkPlayPage *self = MK_PLAY_PAGE (widget);

  gtk_editable_set_text (self->answer, "");
  mk_session_next (self->session);
}

static void
show_solutions (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkPlayPage *self = MK_PLAY_PAGE (widget);

  if (get_round (self) == NULL)
    return;
  mk_puzzle_model_set (self->model, &get_round (self)->deal.puzzle);
  g_signal_emit (self, hand_chosen_signal, 0);
}

static void
mk_play_page_dispose (GObject *object)
{
  MkPlayPage *self = MK_PLAY_PAGE (object);

  g_clear_object (&self->session);
  g_clear_object (&self->model);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (mk_play_page_parent_class)->dispose (object);
}

static void
mk_play_page_class_init (MkPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_play_page_dispose;
  widget_class->grab_focus = mk_play_page_grab_focus;

  hand_chosen_signal = g_signal_new ("hand-chosen", MK_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "play.pick-slot", "i", pick_slot);
  gtk_widget_class_install_action (widget_class, "play.pick-op", "i", pick_op);
  gtk_widget_class_install_action (widget_class, "play.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "play.restart", NULL, restart);
  gtk_widget_class_install_action (widget_class, "play.hint", NULL, hint);
  gtk_widget_class_install_action (widget_class, "play.give-up", NULL, give_up);
  gtk_widget_class_install_action (widget_class, "play.no-solution", NULL, call_no_solution);
  gtk_widget_class_install_action (widget_class, "play.check", NULL, check);
  gtk_widget_class_install_action (widget_class, "play.next", NULL, next);
  gtk_widget_class_install_action (widget_class, "play.show-solutions", NULL, show_solutions);

  g_type_ensure (MK_TYPE_CLOCK_FACE);
  g_type_ensure (MK_TYPE_GOAL_BAR);
  g_type_ensure (MK_TYPE_PLAY_BOARD);
  g_type_ensure (MK_TYPE_RECORDS_BUTTON);
  g_type_ensure (MK_TYPE_ROUND_OUTCOME);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("play/play-page"));
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, top_bar);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, goal_bar);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, level_button);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, clock);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, records_button);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, remark);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, controls);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, no_solution_button);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, answer);
  gtk_widget_class_bind_template_child (widget_class, MkPlayPage, outcome);
  gtk_widget_class_bind_template_callback (widget_class, on_answer_activated);
}

static void
mk_play_page_init (MkPlayPage *self)
{
  self->options = mk_widget_add_action_group (self, "options");
  gtk_widget_init_template (GTK_WIDGET (self));
}
