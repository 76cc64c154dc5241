/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/emblem.h"

#include "gui/widgets/card-motion.h"
#include "gui/widgets/widget-utils.h"

#include <math.h>

#define N_POINTS 5

struct _MkEmblem
{
  GtkWidget parent_instance;

  MkEmblemKind kind;
  gint64 started_at;
  double elapsed_ms;
};

MK_DEFINE_TYPE (MkEmblem, mk_emblem, GTK_TYPE_WIDGET)

/* Each is drawn in a square of 100. An outline is pairs of coordinates, and ends in 0. */
static void
trace (cairo_t *cr, const int *outline)
{
  cairo_new_sub_path (cr);
  for (; *outline != 0; outline += 2)
    cairo_line_to (cr, outline[0], outline[1]);
}

static void
fill_softly (cairo_t *cr)
{
  cairo_close_path (cr);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

static void
draw_star (cairo_t *cr, double y, double radius)
{
  cairo_set_line_width (cr, radius / 4);
  for (int i = 0; i < 2 * N_POINTS; i++)
    {
      const double reach = i % 2 == 0 ? radius : radius / 2;

      cairo_line_to (cr, 50 + reach * sin (i * G_PI / N_POINTS),
                     y - reach * cos (i * G_PI / N_POINTS));
    }
  fill_softly (cr);
}

static void
draw_medal (cairo_t *cr)
{
  cairo_save (cr);
  cairo_set_source_rgb (cr, 0.9, 0.3, 0.3);
  trace (cr, (const int[]){ 26, 5, 42, 5, 50, 22, 58, 5, 74, 5, 58, 42, 42, 42, 0 });
  fill_softly (cr);
  cairo_restore (cr);
  cairo_arc (cr, 50, 64, 35, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_set_line_width (cr, 3);
  cairo_arc (cr, 50, 64, 29, 0, 2 * G_PI);
  cairo_stroke (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  draw_star (cr, 65, 18);
}

static void
draw_outline (cairo_t *cr, MkEmblemKind kind)
{
  static const int outlines[][20] = {
    [MK_EMBLEM_TICK] = { 16, 54, 24, 46, 41, 62, 78, 24, 86, 32, 41, 78 },
    [MK_EMBLEM_AGAIN] = { 88, 14, 88, 42, 60, 42 },
    [MK_EMBLEM_PENCIL] = { 10, 90, 16, 66, 58, 24, 76, 42, 34, 84 },
    [MK_EMBLEM_BOLT] = { 60, 6, 20, 56, 47, 56, 40, 94, 80, 42, 53, 42 },
    [MK_EMBLEM_SPADE] = { 50, 8, 83, 46, 50, 62, 60, 92, 40, 92, 50, 62, 17, 46 },
  };

  trace (cr, outlines[kind]);
  fill_softly (cr);
  if (kind == MK_EMBLEM_PENCIL)
    trace (cr, (const int[]){ 68, 14, 74, 8, 92, 26, 86, 32, 0 });
  for (int side = -1; side <= 1 && kind == MK_EMBLEM_SPADE; side += 2)
    cairo_arc (cr, 50 + side * 19, 58, 18, 0, 2 * G_PI);
  fill_softly (cr);
  cairo_set_line_width (cr, 14);
  if (kind == MK_EMBLEM_AGAIN)
    cairo_arc (cr, 50, 53, 33, 0.4, 2 * G_PI - 0.7);
  cairo_stroke (cr);
}

static void
mk_emblem_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MkEmblem *self = MK_EMBLEM (widget);
  const float size = (float) gtk_widget_get_width (widget);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, size, size);
  GdkRGBA colour;

  if (size == 0)
    return;
  if (self->elapsed_ms > 0 && self->elapsed_ms < MK_CONFETTI_MS)
    mk_confetti_draw (snapshot, &bounds, self->elapsed_ms);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_scale (cr, size / 100.0, size / 100.0);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 7);
  gdk_cairo_set_source_rgba (cr, &colour);
  if (self->kind == MK_EMBLEM_STAR)
    draw_star (cr, 54, 44);
  else if (self->kind == MK_EMBLEM_MEDAL)
    draw_medal (cr);
  else
    draw_outline (cr, self->kind);
  cairo_destroy (cr);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MkEmblem *self = MK_EMBLEM (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->started_at == 0)
    self->started_at = now;
  self->elapsed_ms = (double) (now - self->started_at) / G_TIME_SPAN_MILLISECOND;
  gtk_widget_queue_draw (widget);
  return self->elapsed_ms < MK_CONFETTI_MS;
}

GtkWidget *
mk_emblem_new (MkEmblemKind kind, const char *classes)
{
  GtkWidget *widget =
      g_object_new (MK_TYPE_EMBLEM, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  MK_EMBLEM (widget)->kind = kind;
  mk_widget_add_classes (widget, classes);
  if (gtk_widget_has_css_class (widget, "prize") && mk_widget_may_animate (widget))
    gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  return widget;
}

static void
mk_emblem_class_init (MkEmblemClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = mk_emblem_snapshot;
  gtk_widget_class_set_css_name (widget_class, "emblem");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}
