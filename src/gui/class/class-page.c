/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/class/class-page.h"

#include "gui/class/class-actions.h"
#include "gui/class/class-keys.h"
#include "gui/class/contest-view.h"
#include "gui/class/results-view.h"
#include "gui/class/set-up-form.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/widget-utils.h"
#include "wording/contest.h"

#include <glib/gi18n.h>

struct _MkClassPage
{
  MkPage parent_instance;

  MkNotice *notice;
  GtkStack *views;
  MkSetUpForm *set_up;
  GtkLabel *offer;
  GtkWidget *resume_button;
  GtkWidget *cancel_button;
  MkContestView *contest_view;
  MkResultsView *results_view;

  GActionMap *actions;
  MkClassroom *classroom;
};

G_DEFINE_FINAL_TYPE (MkClassPage, mk_class_page, MK_TYPE_PAGE)

static const char *
choose_view (const MkClassState *state)
{
  static const char *const names[] = {
    [MK_CLASS_READING] = "reading", [MK_CLASS_SETTING_UP] = "set-up", [MK_CLASS_OFFERING] = "offer",
    [MK_CLASS_DEALING] = "dealing", [MK_CLASS_RUNNING] = "contest",
  };

  return state->phase == MK_CLASS_RUNNING && state->contest->stage == MK_REVEAL_END
             ? "results"
             : names[state->phase];
}

static gboolean
mk_class_page_grab_focus (GtkWidget *widget)
{
  MkClassPage *self = MK_CLASS_PAGE (widget);
  const MkClassPhase phase = mk_classroom_get_state (self->classroom)->phase;

  if (phase == MK_CLASS_OFFERING || phase == MK_CLASS_DEALING)
    return gtk_widget_grab_focus (phase == MK_CLASS_OFFERING ? self->resume_button
                                                             : self->cancel_button);
  return gtk_widget_grab_focus (gtk_stack_get_visible_child (self->views));
}

static void
show_offer (MkClassPage *self, const MkContest *contest)
{
  g_autofree char *round = mk_word_round (contest->round, (int) contest->hands->len);
  /* Translators: %s is “Hand 3 of 10”. */
  g_autofree char *offer = g_strdup_printf (_ ("The last class was not finished: %s"), round);

  gtk_label_set_text (self->offer, offer);
  mk_announce (self, offer);
}

static void
show_state (MkClassPage *self)
{
  const MkClassState *state = mk_classroom_get_state (self->classroom);
  const char *view = choose_view (state);
  const gboolean is_new_view =
      g_strcmp0 (view, gtk_stack_get_visible_child_name (self->views)) != 0;

  gtk_stack_set_visible_child_name (self->views, view);
  if (state->phase == MK_CLASS_OFFERING)
    show_offer (self, state->contest);
  else if (g_str_equal (view, "results"))
    mk_results_view_show (self->results_view, state->contest);
  else if (state->phase == MK_CLASS_RUNNING)
    mk_contest_view_update (self->contest_view);
  mk_class_actions_update (self->actions, state);
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && (is_new_view || mk_widget_has_lost_focus (GTK_WIDGET (self))))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

MkPage *
mk_class_page_new (MkClassroom *classroom, GSettings *settings)
{
  MkClassPage *self = g_object_new (MK_TYPE_CLASS_PAGE, NULL);
  g_autoptr (GSettings) own_settings = g_settings_get_child (settings, "class");

  self->classroom = g_object_ref (classroom);
  mk_class_actions_add (self->actions, classroom);
  mk_class_keys_add (GTK_WIDGET (self), classroom);
  mk_set_up_form_bind (self->set_up, classroom, own_settings);
  mk_contest_view_bind (self->contest_view, classroom);
  g_signal_connect_object (classroom, "changed", G_CALLBACK (show_state), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (classroom, "trouble", G_CALLBACK (mk_notice_show), self->notice,
                           G_CONNECT_SWAPPED);
  show_state (self);
  return MK_PAGE (self);
}

static void
mk_class_page_set_wide (MkPage *page, gboolean wide)
{
  MkClassPage *self = MK_CLASS_PAGE (page);

  mk_set_up_form_set_wide (self->set_up, wide);
  mk_contest_view_set_wide (self->contest_view, wide);
  mk_results_view_set_wide (self->results_view, wide);
}

static void
mk_class_page_finalize (GObject *object)
{
  g_clear_object (&MK_CLASS_PAGE (object)->classroom);
  G_OBJECT_CLASS (mk_class_page_parent_class)->finalize (object);
}

static void
mk_class_page_class_init (MkClassPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_class_page_finalize;
  widget_class->grab_focus = mk_class_page_grab_focus;
  MK_PAGE_CLASS (klass)->set_wide = mk_class_page_set_wide;

  g_type_ensure (MK_TYPE_CONTEST_VIEW);
  g_type_ensure (MK_TYPE_NOTICE);
  g_type_ensure (MK_TYPE_RESULTS_VIEW);
  g_type_ensure (MK_TYPE_SET_UP_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("class/class-page"));
  gtk_widget_class_bind_template_child (widget_class, MkClassPage, notice);
  gtk_widget_class_bind_template_child (widget_class, MkClassPage, views);
  gtk_widget_class_bind_template_child (widget_class, MkClassPage, set_up);
  gtk_widget_class_bind_template_child (widget_class, MkClassPage, offer);
  gtk_widget_class_bind_template_child (widget_class, MkClassPage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, MkClassPage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, MkClassPage, contest_view);
  gtk_widget_class_bind_template_child (widget_class, MkClassPage, results_view);
}

static void
mk_class_page_init (MkClassPage *self)
{
  self->actions = mk_widget_add_action_group (self, "class");
  gtk_widget_init_template (GTK_WIDGET (self));
}
