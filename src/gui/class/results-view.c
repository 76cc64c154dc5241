/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/class/results-view.h"

#include "game/class/standings.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/widget-utils.h"
#include "gui/worksheet/worksheet-dialog.h"
#include "wording/contest.h"
#include "wording/numbers.h"

#include <glib/gi18n.h>

#define MOST_MISSES_SHOWN 8

struct _MkResultsView
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkOrientable *columns;
  GtkBox *ranking;
  GtkWidget *homework;
  GtkLabel *misses;
  GtkWidget *done_button;

  GArray *missed;
};

G_DEFINE_FINAL_TYPE (MkResultsView, mk_results_view, GTK_TYPE_BOX)

static GtkWidget *
new_row (const MkContest *contest, MkStanding standing)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  g_autofree char *place = g_strdup_printf ("%d", standing.place);
  g_autofree char *style = g_strdup_printf ("place-%d", standing.place);
  g_autofree char *name = mk_word_team (contest->teams[standing.team], standing.team);
  g_autofree char *score = mk_word_points (standing.score);

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", place, "css-name", "medal", "valign",
                                     GTK_ALIGN_CENTER, NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                                     "max-width-chars", 14, "hexpand", TRUE, "xalign", 0.0, NULL));
  gtk_box_append (row, gtk_label_new (score));
  mk_widget_set_css_class (GTK_WIDGET (row), style, standing.score > 0);
  return GTK_WIDGET (row);
}

static void
show_ranking (MkResultsView *self, const MkContest *contest)
{
  GtkWidget *ranking = GTK_WIDGET (self->ranking);
  MkStanding standings[MK_MAX_TEAMS];

  while (gtk_widget_get_first_child (ranking) != NULL)
    gtk_box_remove (self->ranking, gtk_widget_get_first_child (ranking));
  mk_contest_get_standings (contest, standings);
  for (int i = 0; i < mk_contest_count_teams (contest); i++)
    gtk_box_append (self->ranking, new_row (contest, standings[i]));
  gtk_widget_set_visible (ranking, mk_contest_count_teams (contest) > 0);
}

static void
show_misses (MkResultsView *self)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < MIN (self->missed->len, MOST_MISSES_SHOWN); i++)
    {
      g_autofree char *cards = mk_word_cards (&g_array_index (self->missed, MkPuzzle, i).hand);

      g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "", cards);
    }
  if (self->missed->len > MOST_MISSES_SHOWN)
    {
      g_string_append_c (lines, '\n');
      g_string_append_printf (lines, _ ("and %u more"), self->missed->len - MOST_MISSES_SHOWN);
    }
  gtk_label_set_text (self->misses, lines->str);
  gtk_widget_set_visible (self->homework, self->missed->len > 0);
}

void
mk_results_view_show (MkResultsView *self, const MkContest *contest)
{
  g_autofree char *heading = mk_word_contest_end (contest);

  g_return_if_fail (MK_IS_RESULTS_VIEW (self));
  g_clear_pointer (&self->missed, g_array_unref);
  self->missed = mk_contest_list_missed (contest);
  gtk_label_set_text (self->heading, heading);
  show_ranking (self, contest);
  show_misses (self);
  mk_announce (self, heading);
}

void
mk_results_view_set_wide (MkResultsView *self, gboolean wide)
{
  gtk_orientable_set_orientation (self->columns,
                                  wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
}

static void
print_homework (MkResultsView *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  gtk_window_present (
      GTK_WINDOW (mk_worksheet_dialog_new_for_puzzles (window, self->missed, _ ("Homework"))));
}

static gboolean
mk_results_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MK_RESULTS_VIEW (widget)->done_button);
}

static void
mk_results_view_finalize (GObject *object)
{
  g_clear_pointer (&MK_RESULTS_VIEW (object)->missed, g_array_unref);
  G_OBJECT_CLASS (mk_results_view_parent_class)->finalize (object);
}

static void
mk_results_view_class_init (MkResultsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_results_view_finalize;
  widget_class->grab_focus = mk_results_view_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("class/results-view"));
  gtk_widget_class_bind_template_child (widget_class, MkResultsView, heading);
  gtk_widget_class_bind_template_child (widget_class, MkResultsView, columns);
  gtk_widget_class_bind_template_child (widget_class, MkResultsView, ranking);
  gtk_widget_class_bind_template_child (widget_class, MkResultsView, homework);
  gtk_widget_class_bind_template_child (widget_class, MkResultsView, misses);
  gtk_widget_class_bind_template_child (widget_class, MkResultsView, done_button);
  gtk_widget_class_bind_template_callback (widget_class, print_homework);
}

static void
mk_results_view_init (MkResultsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
