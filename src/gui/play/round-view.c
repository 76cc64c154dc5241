/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/round-view.h"

#include "gui/play/onward-bar.h"
#include "gui/play/round-actions.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/answer-field.h"
#include "gui/widgets/message-line.h"
#include "gui/widgets/operator-bar.h"
#include "gui/widgets/replay.h"
#include "gui/widgets/star-row.h"
#include "gui/widgets/widget-utils.h"
#include "text/notation.h"
#include "wording/playing.h"
#include "wording/teaching.h"

#include <glib/gi18n.h>

/* A sprint's clock stands still for this long after a win. */
#define SPRINT_PAUSE_MS 800

struct _MkRoundView
{
  GtkBox parent_instance;

  GtkLabel *idea;
  GtkWidget *table;
  MkStarRow *prize;
  GtkStack *upper; /* the operators, or the heading */
  MkOperatorBar *operators;
  GtkLabel *heading;
  MkMessageLine *message;
  GtkStack *lower; /* the controls, or the way on */
  GtkOrientable *buttons;
  GtkWidget *hint_button;
  GtkWidget *no_solution_button;
  GtkWidget *give_up_button;
  GtkWidget *answer;
  GtkLabel *steps;
  GtkWidget *onward;

  GActionMap *actions;
  MkSession *session;
  MkReplay replay;
  guint sprint_source;
  gboolean answer_was_typed;
  gboolean wants_focus; /* it was asked for while there was nothing to take it */
};

G_DEFINE_FINAL_TYPE (MkRoundView, mk_round_view, GTK_TYPE_BOX)

static gboolean
is_waiting (const MkSitting *sitting)
{
  return sitting->phase == MK_PHASE_DEALING || sitting->phase == MK_PHASE_NO_DEAL;
}

static void
show_idea (MkRoundView *self, const MkSitting *sitting)
{
  const MkDealRequest *request = &sitting->game.request;
  g_autofree char *idea = NULL;

  if (sitting->purpose == MK_PURPOSE_LESSON)
    idea = mk_word_lesson (request->technique, request->target);
  else if (sitting->purpose == MK_PURPOSE_TUTORIAL)
    idea =
        g_strdup (_ ("Join the cards, two at a time, until the last one is 24. You can also drag "
                     "one card onto another."));
  mk_label_show_text (self->idea, idea);
}

static void
show_live_table (MkRoundView *self, const MkSessionState *state)
{
  const MkRound *round = &state->sitting.round;
  MkGuide guide = { .slot = MK_NO_SLOT };
  guint lit = state->has_hint ? mk_hint_get_slots (&state->hint) : 0;

  if (mk_sitting_is_guided (&state->sitting))
    guide = mk_guide_next (&round->board, &round->answer.sum);
  if (guide.slot != MK_NO_SLOT)
    lit = 1U << guide.slot;
  mk_card_table_show (MK_CARD_TABLE (self->table), &round->board, MK_TABLE_LIVE);
  mk_card_table_light (MK_CARD_TABLE (self->table), lit);
  mk_operator_bar_show (self->operators, &round->board, guide.op);
}

static void
show_finished_table (MkRoundView *self, const MkRound *round)
{
  MkCardTable *table = MK_CARD_TABLE (self->table);
  const gboolean is_won = round->outcome == MK_OUTCOME_WON;
  const MkExpression *sum = is_won ? &round->sum : &round->answer.sum;
  g_autofree char *equation = NULL;

  if (mk_expression_is_empty (sum))
    {
      mk_card_table_show (table, &round->board, MK_TABLE_STILL);
      gtk_label_set_text (self->heading, _ ("This hand has no solution."));
      return;
    }
  equation = mk_notation_equation (sum, MK_POWERS_RAISED);
  gtk_label_set_markup (self->heading, equation);
  if (is_won)
    mk_card_table_show (table, &round->board, MK_TABLE_WON);
  else
    mk_replay_start (&self->replay, table, self->steps, &round->deal.puzzle, &round->answer);
}

static void
show_table (MkRoundView *self, const MkSessionState *state)
{
  const MkSitting *sitting = &state->sitting;
  const gboolean has_prize = sitting->phase == MK_PHASE_END && sitting->game.mode == MK_MODE_DRILL;
  g_autofree char *series = NULL;

  mk_replay_stop (&self->replay);
  mk_card_table_light (MK_CARD_TABLE (self->table), 0);
  gtk_label_set_text (self->steps, "");
  gtk_label_set_text (self->heading, "");
  gtk_widget_set_visible (self->table, !has_prize);
  gtk_widget_set_visible (GTK_WIDGET (self->prize), has_prize);
  mk_star_row_show (self->prize, has_prize ? mk_series_count_stars (&sitting->series) : 0,
                    MK_MAX_STARS);
  if (sitting->phase == MK_PHASE_ROUND)
    {
      if (sitting->round.is_over)
        show_finished_table (self, &sitting->round);
      else
        show_live_table (self, state);
      return;
    }
  mk_card_table_show_backs (MK_CARD_TABLE (self->table),
                            MAX (sitting->game.request.n_cards, MK_MIN_CARDS));
  series = is_waiting (sitting) ? NULL : mk_word_series (state);
  gtk_label_set_text (self->heading, series != NULL ? series : "");
}

static void
show_controls (MkRoundView *self, const MkSessionState *state)
{
  const MkSitting *sitting = &state->sitting;
  const gboolean is_playing = mk_session_is_playing (self->session);

  gtk_stack_set_visible_child_name (self->upper, is_playing ? "operators" : "heading");
  gtk_stack_set_visible_child_name (self->lower,
                                    is_playing || is_waiting (sitting) ? "controls" : "onward");
  gtk_widget_set_visible (self->hint_button, mk_sitting_offers_help (sitting));
  gtk_widget_set_visible (self->give_up_button, mk_sitting_offers_help (sitting));
  gtk_widget_set_visible (self->no_solution_button, is_playing && mk_sitting_is_in_doubt (sitting));
  gtk_widget_set_visible (self->answer, !mk_sitting_is_guided (sitting));
  mk_onward_bar_show (MK_ONWARD_BAR (self->onward), state);
  mk_round_actions_update (self->actions, self->session);
}

static gboolean
mk_round_view_grab_focus (GtkWidget *widget)
{
  MkRoundView *self = MK_ROUND_VIEW (widget);

  self->wants_focus = is_waiting (&mk_session_get_state (self->session)->sitting);
  if (self->wants_focus)
    return FALSE;
  if (!mk_session_is_playing (self->session))
    return gtk_widget_grab_focus (self->onward);
  return gtk_widget_grab_focus (
      self->answer_was_typed && gtk_widget_get_visible (self->answer) ? self->answer : self->table);
}

static void
go_on_sprinting (gpointer data)
{
  MkRoundView *self = data;

  self->sprint_source = 0;
  /* The player may have gone on already, to a hand that is still being dealt. */
  if (mk_session_get_state (self->session)->sitting.phase == MK_PHASE_ROUND)
    mk_session_next (self->session);
}

static void
show_state (MkRoundView *self)
{
  const MkSessionState *state = mk_session_get_state (self->session);
  MkTone tone;
  g_autofree char *message = mk_word_session (state, &tone);

  show_idea (self, &state->sitting);
  show_table (self, state);
  show_controls (self, state);
  mk_message_line_show (self->message, tone, message);
  mk_widget_set_css_class (GTK_WIDGET (self->heading), "won", tone == MK_TONE_PRAISE);
}

static void
on_event (MkRoundView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const MkSessionState *state = mk_session_get_state (self->session);
  const MkSitting *sitting = &state->sitting;
  const gboolean had_focus = gtk_widget_get_focus_child (widget) != NULL;
  const gboolean has_moved_on =
      state->event == MK_EVENT_NEW_PHASE || state->event == MK_EVENT_ROUND_OVER;
  g_autofree char *news = mk_word_event (state);

  show_state (self);
  if (state->event == MK_EVENT_NEW_PHASE)
    mk_answer_field_clear (MK_ANSWER_FIELD (self->answer));
  else if (state->event == MK_EVENT_WRONG_ANSWER)
    mk_answer_field_refuse (MK_ANSWER_FIELD (self->answer));

  g_clear_handle_id (&self->sprint_source, g_source_remove);
  if (sitting->phase == MK_PHASE_ROUND && sitting->round.is_over
      && sitting->purpose == MK_PURPOSE_GAME && sitting->game.mode == MK_MODE_SPRINT)
    self->sprint_source = g_timeout_add_once (SPRINT_PAUSE_MS, go_on_sprinting, self);

  if (!gtk_widget_get_mapped (widget))
    return;
  if (self->wants_focus || (had_focus && has_moved_on) || mk_widget_has_lost_focus (widget))
    gtk_widget_grab_focus (widget);
  mk_announce (self, news);
}

static void
on_card_picked (MkRoundView *self, int slot)
{
  self->answer_was_typed = FALSE;
  mk_session_pick_slot (self->session, slot);
}

static void
on_answered (MkRoundView *self, const char *text)
{
  self->answer_was_typed = TRUE;
  mk_session_answer (self->session, text);
}

void
mk_round_view_bind (MkRoundView *self, MkSession *session)
{
  g_return_if_fail (MK_IS_ROUND_VIEW (self) && self->session == NULL);
  self->session = g_object_ref (session);
  mk_round_actions_add (self->actions, session);
  g_signal_connect_swapped (self->table, "paired", G_CALLBACK (mk_session_pair), session);
  g_signal_connect_swapped (self->operators, "picked", G_CALLBACK (mk_session_pick_op), session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_event), self, G_CONNECT_SWAPPED);
  show_state (self);
}

void
mk_round_view_set_wide (MkRoundView *self, gboolean wide)
{
  gtk_orientable_set_orientation (self->buttons,
                                  wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
}

static void
mk_round_view_dispose (GObject *object)
{
  MkRoundView *self = MK_ROUND_VIEW (object);

  mk_replay_stop (&self->replay);
  g_clear_handle_id (&self->sprint_source, g_source_remove);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (mk_round_view_parent_class)->dispose (object);
}

static void
mk_round_view_class_init (MkRoundViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_round_view_dispose;
  widget_class->grab_focus = mk_round_view_grab_focus;

  g_type_ensure (MK_TYPE_ANSWER_FIELD);
  g_type_ensure (MK_TYPE_CARD_TABLE);
  g_type_ensure (MK_TYPE_MESSAGE_LINE);
  g_type_ensure (MK_TYPE_ONWARD_BAR);
  g_type_ensure (MK_TYPE_OPERATOR_BAR);
  g_type_ensure (MK_TYPE_STAR_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("play/round-view"));
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, idea);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, table);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, prize);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, upper);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, operators);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, heading);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, message);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, lower);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, buttons);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, hint_button);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, no_solution_button);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, give_up_button);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, answer);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, steps);
  gtk_widget_class_bind_template_child (widget_class, MkRoundView, onward);
  gtk_widget_class_bind_template_callback (widget_class, on_card_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
}

static void
mk_round_view_init (MkRoundView *self)
{
  self->actions = mk_widget_add_action_group (self, "round");
  gtk_widget_init_template (GTK_WIDGET (self));
  mk_card_table_add_keys (MK_CARD_TABLE (self->table));
}
