/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/star-row.h"

#include "gui/widgets/widget-utils.h"

#include <glib/gi18n.h>

#define MOST_STARS 8
#define N_POINTS 5

struct _MkStarRow
{
  GtkBox parent_instance;

  GtkWidget *stars[MOST_STARS];
  GtkLabel *total;
  int n_stars;
};

G_DEFINE_FINAL_TYPE (MkStarRow, mk_star_row, GTK_TYPE_BOX)

void
mk_star_row_show (MkStarRow *self, int n_stars, int n_places)
{
  g_autofree char *total = g_strdup_printf ("%d", n_stars);
  g_autofree char *name =
      g_strdup_printf (ngettext ("%d star", "%d stars", (gulong) n_stars), n_stars);

  g_return_if_fail (MK_IS_STAR_ROW (self));
  for (int i = 0; i < MOST_STARS; i++)
    {
      GtkWidget *star = self->stars[i];

      gtk_widget_set_visible (star, i < MAX (n_stars, n_places));
      mk_widget_set_css_class (star, "earned", i < n_stars);
      /* Once the row is full, the stars take turns to celebrate. */
      if (n_stars != self->n_stars)
        mk_widget_set_css_class (star, "new",
                                 n_stars > self->n_stars && i == (n_stars - 1) % MOST_STARS);
      gtk_widget_queue_draw (star);
    }
  self->n_stars = n_stars;
  mk_label_show_text (self->total, n_stars > MOST_STARS ? total : NULL);
  mk_widget_set_accessible_name (self, name);
}

static void
draw_star (GtkDrawingArea *star, cairo_t *cr, int width, int height, gpointer data)
{
  const double radius = MIN (width, height) * 0.46;

  for (int i = 0; i < 2 * N_POINTS; i++)
    {
      const double reach = i % 2 == 0 ? radius : radius / 2;

      cairo_line_to (cr, width / 2.0 + reach * sin (i * G_PI / N_POINTS),
                     height * 0.53 - reach * cos (i * G_PI / N_POINTS));
    }
  cairo_close_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, radius / 7);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.55);
  if (gtk_widget_has_css_class (GTK_WIDGET (star), "earned"))
    {
      cairo_set_source_rgb (cr, 1, 0.83, 0.37);
      cairo_fill_preserve (cr);
    }
  cairo_stroke (cr);
}

static void
mk_star_row_class_init (MkStarRowClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stars");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mk_star_row_init (MkStarRow *self)
{
  for (int i = 0; i < MOST_STARS; i++)
    {
      self->stars[i] = g_object_new (GTK_TYPE_DRAWING_AREA, "css-name", "star", "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->stars[i]), draw_star, NULL, NULL);
      gtk_box_append (GTK_BOX (self), self->stars[i]);
    }
  self->total = GTK_LABEL (gtk_label_new (NULL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->total));
  mk_star_row_show (self, 0, 0);
}
