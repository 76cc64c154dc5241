/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/rating-chart.h"

#include "gui/widgets/widget-utils.h"
#include "wording/solving.h"

#include <math.h>

/* A longer course is averaged down to this. */
#define MAX_POINTS 120

/* The chart shows at least this much of the easy and hard bands, and this much beyond the line. */
#define BAND_SHOWN 300
#define HEADROOM 120

static const GdkRGBA band_colours[MK_N_LEVELS] = {
  { 0.15F, 0.64F, 0.41F, 0.13F },
  { 0.90F, 0.65F, 0.04F, 0.15F },
  { 0.88F, 0.11F, 0.14F, 0.10F },
};

static const GdkRGBA gold = { 1, 0.83F, 0.37F, 1 };

typedef struct
{
  GtkWidget *area;

  double points[MAX_POINTS];
  int n_points;
  double edges[MK_N_LEVELS + 1]; /* of the bands, from the bottom up */
} Chart;

/* It starts where every player does, and ends exactly on the rating of today. */
static void
take_course (Chart *self, const MkRatingPoint *course, guint length)
{
  const guint n_spans = MIN (length, MAX_POINTS - 1);

  for (guint span = 0; span < n_spans; span++)
    {
      const gsize first = (gsize) length * span / n_spans;
      const gsize end = (gsize) length * (span + 1) / n_spans;
      double sum = 0;

      for (gsize i = first; i < end; i++)
        sum += course[i].rating;
      self->points[span + 1] = sum / (double) (end - first);
    }
  self->points[n_spans] = course[length - 1].rating;
  self->n_points = (int) n_spans + 1;
}

static double
y_of (Chart *self, double rating)
{
  return gtk_widget_get_height (self->area) * (self->edges[MK_N_LEVELS] - rating)
         / (self->edges[MK_N_LEVELS] - self->edges[0]);
}

/* Returns the width that the bands' names take. */
static double
draw_bands (Chart *self, cairo_t *cr, const GdkRGBA *ink, double em)
{
  double widest = 0;

  for (MkLevel level = 0; level < MK_N_LEVELS; level++)
    {
      g_autoptr (PangoLayout) name =
          gtk_widget_create_pango_layout (self->area, mk_word_level (level));
      const double top = round (y_of (self, self->edges[level + 1]));
      const double height = round (y_of (self, self->edges[level])) - top;
      PangoRectangle extents;

      gdk_cairo_set_source_rgba (cr, &band_colours[level]);
      cairo_rectangle (cr, 0, top, gtk_widget_get_width (self->area), height);
      cairo_fill (cr);

      pango_layout_get_pixel_extents (name, NULL, &extents);
      widest = fmax (widest, extents.width);
      gdk_cairo_set_source_rgba (cr, ink);
      cairo_move_to (cr, em / 2, top + (height - extents.height) / 2);
      if (height >= em)
        pango_cairo_show_layout (cr, name);
    }
  cairo_new_path (cr);
  return widest + em;
}

static void
draw_line (Chart *self, cairo_t *cr, const GdkRGBA *ink, double left, double em)
{
  const double right = gtk_widget_get_width (self->area) - em;

  for (int i = 0; i < self->n_points; i++)
    cairo_line_to (cr, left + (right - left) * i / (self->n_points - 1),
                   y_of (self, self->points[i]));
  gdk_cairo_set_source_rgba (cr, ink);
  cairo_set_line_width (cr, em / 5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);

  cairo_arc (cr, right, y_of (self, self->points[self->n_points - 1]), em * 0.45, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, &gold);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, ink);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Chart *self = data;
  const double em = mk_widget_get_em (self->area);
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (self->area), &ink);
  draw_line (self, cr, &ink, draw_bands (self, cr, &ink, em), em);
}

GtkWidget *
mk_rating_chart_new (const MkProgress *progress)
{
  Chart *self = g_new0 (Chart, 1);
  const MkDealRequest *request = &progress->stage.request;
  const GArray *course = mk_progress_get_standing (progress)->course;

  for (MkLevel level = MK_LEVEL_MEDIUM; level < MK_N_LEVELS; level++)
    self->edges[level] = mk_level_start (request->n_cards, request->rules.ops, level);
  self->edges[0] = self->edges[MK_LEVEL_MEDIUM] - BAND_SHOWN;
  self->edges[MK_N_LEVELS] = self->edges[MK_LEVEL_HARD] + BAND_SHOWN;
  self->points[0] = mk_rating_initial (request).value;
  take_course (self, &g_array_index (course, MkRatingPoint, 0), course->len);
  for (int i = 0; i < self->n_points; i++)
    {
      self->edges[0] = fmin (self->edges[0], self->points[i] - HEADROOM);
      self->edges[MK_N_LEVELS] = fmax (self->edges[MK_N_LEVELS], self->points[i] + HEADROOM);
    }
  self->area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "css-name", "ratingchart", "accessible-role",
                    GTK_ACCESSIBLE_ROLE_PRESENTATION, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, g_free);
  return self->area;
}
