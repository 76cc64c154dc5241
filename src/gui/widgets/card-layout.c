/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/card-layout.h"

#include "core/puzzle.h"
#include "gui/widgets/card-grid.h"

struct _MkCardLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (MkCardLayout, mk_card_layout, GTK_TYPE_LAYOUT_MANAGER)

static MkCardGrid
survey (GtkWidget *widget, GtkWidget *places[MK_MAX_CARDS])
{
  MkCardGrid grid = mk_card_grid_new (widget, 0);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child) && grid.n_places < MK_MAX_CARDS)
      {
        GtkRequisition least;

        gtk_widget_get_preferred_size (child, &least, NULL);
        grid.min_width = MAX (grid.min_width, least.width);
        grid.footer = MAX (grid.footer, least.height);
        places[grid.n_places++] = child;
      }
  return grid;
}

static GtkSizeRequestMode
mk_card_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mk_card_layout_measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation,
                        int for_size, int *minimum, int *natural, int *minimum_baseline,
                        int *natural_baseline)
{
  GtkWidget *places[MK_MAX_CARDS];
  const MkCardGrid grid = survey (widget, places);

  mk_card_grid_measure (&grid, orientation, for_size, minimum, natural);
}

static void
mk_card_layout_allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height,
                         int baseline)
{
  GtkWidget *places[MK_MAX_CARDS] = { NULL };
  const MkCardGrid grid = survey (widget, places);

  for (int i = 0; i < grid.n_places; i++)
    {
      GtkAllocation place = mk_card_grid_get_place (&grid, i, width, height);

      place.height += grid.footer;
      gtk_widget_size_allocate (places[i], &place, -1);
    }
}

static void
mk_card_layout_class_init (MkCardLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->get_request_mode = mk_card_layout_get_request_mode;
  manager_class->measure = mk_card_layout_measure;
  manager_class->allocate = mk_card_layout_allocate;
}

static void
mk_card_layout_init (MkCardLayout *self)
{
}
