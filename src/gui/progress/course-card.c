/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/progress/course-card.h"

#include "gui/progress/rating-chart.h"
#include "gui/progress/summary.h"
#include "gui/widgets/widget-utils.h"
#include "wording/coaching.h"
#include "wording/numbers.h"

#include <glib/gi18n.h>

#define DAYS_SHOWN 7

struct _MkCourseCard
{
  GtkBox parent_instance;

  MkSummary *rating_summary;
  GtkLabel *rating;
  GtkLabel *trend;
  MkRatingChart *chart;
  GtkLabel *first_day;
  GtkLabel *last_day;

  MkSummary *days_summary;
  GtkLabel *n_days;
  GtkGrid *week;
};

G_DEFINE_FINAL_TYPE (MkCourseCard, mk_course_card, GTK_TYPE_BOX)

/* A fall is plain from the chart, and is not rubbed in. */
static char *
word_trend (const MkProgress *progress, guint n_points)
{
  const int gain = mk_progress_get_rating (progress) - (int) mk_rating_initial ().value;
  g_autofree char *points = mk_word_count ((guint64) MAX (gain, 0));

  if (n_points == 0)
    return g_strdup (_ ("Win a hand without a hint to start your chart."));
  return gain > 0 ? g_strdup_printf (_ ("Up %s since you started."), points)
                  : g_strdup (_ ("It rises when you win without a hint."));
}

static void
show_rating (MkCourseCard *self, const MkProgress *progress)
{
  guint n_points;
  const MkRatingPoint *course = mk_progress_get_course (progress, &n_points);
  const int first = n_points > 0 ? course[0].day : 0;
  const int last = n_points > 0 ? course[n_points - 1].day : 0;
  g_autofree char *first_day = n_points > 0 ? mk_word_day (first) : NULL;
  g_autofree char *last_day = last != first ? mk_word_day (last) : NULL;
  g_autofree char *rating = mk_word_count ((guint64) mk_progress_get_rating (progress));
  g_autofree char *trend = word_trend (progress, n_points);

  mk_label_show_text (self->rating, n_points > 0 ? rating : NULL);
  gtk_label_set_text (self->trend, trend);
  mk_label_show_text (self->first_day, first_day);
  mk_label_show_text (self->last_day, last_day);
  if (n_points > 0)
    mk_summary_set_spoken (self->rating_summary, _ ("Rating: %s. %s"), rating, trend);
  else
    mk_summary_set_spoken (self->rating_summary, "%s", trend);
}

static void
show_days (MkCourseCard *self, const MkProgress *progress, int today)
{
  g_autofree char *n_days = mk_word_count (mk_progress_count_days (progress));
  int n_this_week = 0;

  for (int column = 0; column < DAYS_SHOWN; column++)
    {
      const int day = today - (DAYS_SHOWN - 1) + column;
      const gboolean has_played = mk_progress_has_day (progress, day);
      GtkWidget *mark = gtk_grid_get_child_at (self->week, column, 0);
      char weekday[64] = "";
      GDate date = { 0 };

      g_date_set_julian (&date, (guint32) day);
      g_date_strftime (weekday, sizeof weekday, "%a", &date);
      gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (self->week, column, 1)), weekday);
      gtk_image_set_from_icon_name (GTK_IMAGE (mark), has_played ? "object-select-symbolic" : NULL);
      mk_widget_set_css_class (mark, "played", has_played);
      n_this_week += has_played;
    }
  gtk_label_set_text (self->n_days, n_days);
  mk_summary_set_spoken (self->days_summary,
                         _ ("Days practised: %s in all, and %d of the last %d."), n_days,
                         n_this_week, DAYS_SHOWN);
}

void
mk_course_card_show (MkCourseCard *self, const MkProgress *progress, const MkDealRequest *game,
                     gint64 date)
{
  g_return_if_fail (MK_IS_COURSE_CARD (self) && progress != NULL && game != NULL);
  show_rating (self, progress);
  mk_rating_chart_show (self->chart, progress, game);
  show_days (self, progress, mk_progress_get_day (progress, date));
}

static void
mk_course_card_class_init (MkCourseCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MK_TYPE_RATING_CHART);
  g_type_ensure (MK_TYPE_SUMMARY);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("progress/course-card"));
  gtk_widget_class_bind_template_child (widget_class, MkCourseCard, rating_summary);
  gtk_widget_class_bind_template_child (widget_class, MkCourseCard, rating);
  gtk_widget_class_bind_template_child (widget_class, MkCourseCard, trend);
  gtk_widget_class_bind_template_child (widget_class, MkCourseCard, chart);
  gtk_widget_class_bind_template_child (widget_class, MkCourseCard, first_day);
  gtk_widget_class_bind_template_child (widget_class, MkCourseCard, last_day);
  gtk_widget_class_bind_template_child (widget_class, MkCourseCard, days_summary);
  gtk_widget_class_bind_template_child (widget_class, MkCourseCard, n_days);
  gtk_widget_class_bind_template_child (widget_class, MkCourseCard, week);
}

static void
mk_course_card_init (MkCourseCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int column = 0; column < DAYS_SHOWN; column++)
    {
      GtkWidget *mark = g_object_new (GTK_TYPE_IMAGE, "halign", GTK_ALIGN_CENTER, NULL);

      mk_widget_set_css_class (mark, "today", column == DAYS_SHOWN - 1);
      gtk_grid_attach (self->week, mark, column, 0, 1, 1);
      gtk_grid_attach (self->week, gtk_label_new (NULL), column, 1, 1, 1);
    }
}
