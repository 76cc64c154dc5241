/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/onward-bar.h"

#include "gui/widgets/widget-utils.h"
#include "wording/numbers.h"

#include <glib/gi18n.h>

struct _MkOnwardBar
{
  GtkBox parent_instance;

  GtkWidget *next;
  GtkWidget *solutions;
  GtkWidget *for_you;
};

G_DEFINE_FINAL_TYPE (MkOnwardBar, mk_onward_bar, GTK_TYPE_BOX)

static const char *
word_next (const MkSitting *sitting)
{
  if (sitting->phase == MK_PHASE_READY)
    return _ ("Start");
  if (sitting->phase == MK_PHASE_END)
    return sitting->game.mode == MK_MODE_REVIEW ? _ ("Review Now") : _ ("Play Again");
  if (sitting->purpose == MK_PURPOSE_LESSON)
    return _ ("Start the Drill");
  if (sitting->purpose == MK_PURPOSE_TUTORIAL)
    return _ ("Start Playing");
  return sitting->purpose == MK_PURPOSE_GAME && mk_series_is_over (&sitting->series)
             ? _ ("See My Stars")
             : _ ("Next Hand");
}

void
mk_onward_bar_show (MkOnwardBar *self, const MkSessionState *state)
{
  const MkSitting *sitting = &state->sitting;
  const guint n_solutions = sitting->round.deal.n_solutions;
  const gboolean has_ended = sitting->phase == MK_PHASE_END;
  g_autofree char *count = mk_word_count (n_solutions);
  g_autofree char *all = g_strdup_printf (
      ngettext ("Show All %s Solution", "Show All %s Solutions", n_solutions), count);

  g_return_if_fail (MK_IS_ONWARD_BAR (self));
  gtk_button_set_label (GTK_BUTTON (self->next), word_next (sitting));
  gtk_widget_set_visible (self->next, !has_ended || sitting->game.mode != MK_MODE_REVIEW
                                          || state->n_misses > 0);
  gtk_button_set_label (GTK_BUTTON (self->solutions), n_solutions > 1 ? all : _ ("Show in Solve"));
  gtk_widget_set_visible (self->solutions,
                          sitting->phase == MK_PHASE_ROUND && mk_sitting_offers_help (sitting));
  gtk_widget_set_visible (self->for_you, has_ended);
}

static gboolean
mk_onward_bar_grab_focus (GtkWidget *widget)
{
  MkOnwardBar *self = MK_ONWARD_BAR (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->next) ? self->next : self->for_you);
}

static void
mk_onward_bar_class_init (MkOnwardBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mk_onward_bar_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("play/onward-bar"));
  gtk_widget_class_bind_template_child (widget_class, MkOnwardBar, next);
  gtk_widget_class_bind_template_child (widget_class, MkOnwardBar, solutions);
  gtk_widget_class_bind_template_child (widget_class, MkOnwardBar, for_you);
}

static void
mk_onward_bar_init (MkOnwardBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
