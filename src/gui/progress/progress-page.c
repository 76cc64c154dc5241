/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/progress/progress-page.h"

#include "gui/progress/avatar.h"
#include "gui/progress/course-card.h"
#include "gui/progress/rating-chart.h"
#include "gui/progress/records-card.h"
#include "gui/progress/take-home.h"
#include "gui/progress/technique-row.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/tab-group.h"
#include "gui/widgets/widget-utils.h"
#include "wording/coaching.h"

#include <glib/gi18n.h>

struct _MkProgressPage
{
  GtkBox parent_instance;

  GtkOrientable *top_bar;
  GtkWidget *back;
  GtkBox *heading;
  GtkWidget *avatar;
  GtkLabel *title;
  MkTakeHome *take_home;
  GtkLabel *news;
  GtkStack *states;

  MkRatingChart *promise;
  GtkBox *columns;
  GtkLabel *next_title;
  GtkLabel *next_reason;
  GtkWidget *next_button;
  MkCourseCard *course;
  MkRecordsCard *records;
  GtkWidget *techniques_card;
  GtkLabel *tally;
  GtkBox *techniques;

  MkRoster *roster;
  MkDealRequest game;
  MkSuggestion suggestion;
};

G_DEFINE_FINAL_TYPE (MkProgressPage, mk_progress_page, GTK_TYPE_BOX)

static guint closed_signal;
static guint practise_signal;

static void
start_drill (MkProgressPage *self, MkTechniqueRow *row)
{
  const MkTechnique technique = mk_technique_row_get_technique (row);

  g_signal_emit (self, practise_signal, 0, MK_MODE_DRILL, &technique);
}

static void
follow_suggestion (MkProgressPage *self)
{
  const MkSuggestion suggestion = self->suggestion;

  g_signal_emit (self, practise_signal, 0, suggestion.mode, &suggestion.technique);
}

static void
close_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, closed_signal, 0);
}

static void
reset_records (MkProgressPage *self)
{
  mk_roster_reset_records (self->roster);
  /* With no rounds either, the page is empty now, and the focus has lost its place. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->records)))
    gtk_widget_grab_focus (self->back);
}

static void
show_news (MkProgressPage *self, const char *text, gboolean is_trouble)
{
  mk_label_show_text (self->news, text);
  mk_widget_set_css_class (GTK_WIDGET (self->news), "trouble", is_trouble);
  if (text != NULL)
    mk_announce (self, text);
}

/* Rows are kept where they can be, as one may have the focus. */
static void
show_techniques (MkProgressPage *self, const MkProgress *progress)
{
  const MkTechniques techniques = mk_techniques_for (self->game.target, &self->game.rules);
  g_autofree char *tally = mk_word_tally (mk_progress_get_tally (progress));
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->techniques));

  for (int i = 0; i < techniques.count; i++, row = gtk_widget_get_next_sibling (row))
    {
      const MkSkill skill = mk_progress_get_skill (progress, techniques.at[i]);

      if (row == NULL)
        {
          row = g_object_new (MK_TYPE_TECHNIQUE_ROW, NULL);
          g_signal_connect_swapped (row, "clicked", G_CALLBACK (start_drill), self);
          gtk_box_append (self->techniques, row);
        }
      mk_technique_row_show (MK_TECHNIQUE_ROW (row), &skill);
    }
  while (row != NULL)
    {
      GtkWidget *spare = row;

      row = gtk_widget_get_next_sibling (spare);
      gtk_box_remove (self->techniques, spare);
    }
  gtk_label_set_text (self->tally, tally);
  gtk_widget_set_visible (self->techniques_card, techniques.count > 0);
}

static void
show_suggestion (MkProgressPage *self, const MkProgress *progress, gint64 date)
{
  g_autofree char *title = mk_word_suggestion (self->suggestion);
  g_autofree char *reason = mk_word_reason (self->suggestion, progress, date);
  g_autofree char *spoken = g_strdup_printf (_ ("Practise next: %s. %s"), title, reason);

  gtk_label_set_text (self->next_title, title);
  gtk_label_set_text (self->next_reason, reason);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
}

static void
show_player (MkProgressPage *self, const MkPlayer *player)
{
  g_autofree char *name = mk_word_player (player);
  g_autofree char *title = g_strdup_printf (_ ("%s’s progress"), name);

  mk_avatar_show (self->avatar, player);
  gtk_label_set_text (self->title, title);
  mk_widget_set_accessible_name (self, title);
}

static gboolean
is_blank (const MkProgress *progress)
{
  return mk_progress_get_tally (progress).tries == 0
         && mk_records_are_empty (mk_progress_get_records (progress));
}

static void
show_progress (MkProgressPage *self)
{
  const MkPlayer *player = mk_roster_get_current_player (self->roster);
  const MkProgress *progress = mk_roster_get_progress (self->roster);
  const gint64 date = g_get_real_time () / G_USEC_PER_SEC;

  if (player != NULL)
    show_player (self, player);
  gtk_widget_set_visible (GTK_WIDGET (self->take_home), progress != NULL && !is_blank (progress));
  if (progress == NULL)
    {
      gtk_stack_set_visible_child_name (self->states, "loading");
      return;
    }

  self->suggestion = mk_coach_suggest (progress, &self->game, date);
  if (is_blank (progress))
    mk_rating_chart_show (self->promise, progress, &self->game);
  else
    {
      show_suggestion (self, progress, date);
      mk_course_card_show (self->course, progress, &self->game, date);
      show_techniques (self, progress);
      mk_records_card_show (self->records, progress);
    }
  gtk_stack_set_visible_child_name (self->states, is_blank (progress) ? "empty" : "full");
}

static void
refresh (MkProgressPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_progress (self);
}

void
mk_progress_page_set_game (MkProgressPage *self, const MkDealRequest *game)
{
  g_return_if_fail (MK_IS_PROGRESS_PAGE (self) && game != NULL);
  self->game = *game;
  refresh (self);
}

void
mk_progress_page_set_wide (MkProgressPage *self, gboolean is_wide)
{
  const GtkOrientation across = is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  g_return_if_fail (MK_IS_PROGRESS_PAGE (self));
  gtk_orientable_set_orientation (self->top_bar, across);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->columns), across);
  gtk_box_set_homogeneous (self->columns, is_wide);
  gtk_box_set_homogeneous (GTK_BOX (self->take_home), !is_wide);
}

static void
mk_progress_page_map (GtkWidget *widget)
{
  MkProgressPage *self = MK_PROGRESS_PAGE (widget);

  show_news (self, NULL, FALSE);
  show_progress (self);
  GTK_WIDGET_CLASS (mk_progress_page_parent_class)->map (widget);
}

static gboolean
mk_progress_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MK_PROGRESS_PAGE (widget)->back);
}

static void
mk_progress_page_finalize (GObject *object)
{
  g_object_unref (MK_PROGRESS_PAGE (object)->roster);
  G_OBJECT_CLASS (mk_progress_page_parent_class)->finalize (object);
}

static void
bind_children (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, top_bar);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, back);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, heading);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, title);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, take_home);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, news);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, states);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, promise);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, columns);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, next_title);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, next_reason);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, course);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, records);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, techniques_card);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, tally);
  gtk_widget_class_bind_template_child (widget_class, MkProgressPage, techniques);
}

static void
mk_progress_page_class_init (MkProgressPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_progress_page_finalize;
  widget_class->map = mk_progress_page_map;
  widget_class->grab_focus = mk_progress_page_grab_focus;

  closed_signal = g_signal_new ("closed", MK_TYPE_PROGRESS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  practise_signal = g_signal_new ("practise", MK_TYPE_PROGRESS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "progress.close", NULL, close_page);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "progress.close", NULL);

  g_type_ensure (MK_TYPE_COURSE_CARD);
  g_type_ensure (MK_TYPE_RATING_CHART);
  g_type_ensure (MK_TYPE_RECORDS_CARD);
  g_type_ensure (MK_TYPE_TAB_GROUP);
  g_type_ensure (MK_TYPE_TAKE_HOME);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MK_TEMPLATE ("progress/progress-page"));
  bind_children (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, follow_suggestion);
}

static void
mk_progress_page_init (MkProgressPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->game = (MkDealRequest){ MK_DEFAULT_CARDS, MK_KING, MK_DEFAULT_TARGET };
  self->avatar = mk_avatar_new ();
  gtk_box_insert_child_after (self->heading, self->avatar, self->back);
  g_signal_connect_swapped (self->take_home, "news", G_CALLBACK (show_news), self);
  g_signal_connect_swapped (self->records, "reset", G_CALLBACK (reset_records), self);
  mk_progress_page_set_wide (self, FALSE);
}

GtkWidget *
mk_progress_page_new (MkRoster *roster)
{
  MkProgressPage *self;

  g_return_val_if_fail (MK_IS_ROSTER (roster), NULL);
  self = g_object_new (MK_TYPE_PROGRESS_PAGE, NULL);
  self->roster = g_object_ref (roster);
  mk_take_home_bind (self->take_home, roster, &self->game);
  g_signal_connect_object (roster, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
