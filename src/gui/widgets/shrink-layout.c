/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/shrink-layout.h"

struct _MkShrinkLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (MkShrinkLayout, mk_shrink_layout, GTK_TYPE_LAYOUT_MANAGER)

/* Asks for no width, so it belongs on a widget that expands. */
static void
mk_shrink_layout_measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation,
                          int for_size, int *minimum, int *natural, int *minimum_baseline,
                          int *natural_baseline)
{
  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkRequisition size;

      gtk_widget_get_preferred_size (child, NULL, &size);
      *minimum = *natural += size.height;
    }
}

static void
mk_shrink_layout_allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height,
                           int baseline)
{
  float top = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkRequisition size;

      if (!gtk_widget_should_layout (child))
        continue;
      gtk_widget_get_preferred_size (child, NULL, &size);
      const float scale = size.width > width ? (float) width / (float) size.width : 1;
      GskTransform *place = gsk_transform_translate (
          NULL, &GRAPHENE_POINT_INIT (0, top + (float) size.height * (1 - scale) / 2));
      gtk_widget_allocate (child, size.width, size.height, -1,
                           gsk_transform_scale (place, scale, scale));
      top += (float) size.height;
    }
}

static void
mk_shrink_layout_class_init (MkShrinkLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->measure = mk_shrink_layout_measure;
  manager_class->allocate = mk_shrink_layout_allocate;
}

static void
mk_shrink_layout_init (MkShrinkLayout *self)
{
}
