/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/card-grid.h"

#include "gui/widgets/widget-utils.h"
#include "print/card-art.h"

#define MIN_CARD_WIDTH 56
#define NATURAL_CARD_EMS 7.5
#define MAX_CARD_EMS 12.0

/* As a part of a card's width. */
#define GAP 0.09

MkCardGrid
mk_card_grid_new (GtkWidget *widget, int n_places)
{
  return (MkCardGrid){ n_places, MIN_CARD_WIDTH, 0, mk_widget_get_em (widget) };
}

static int
rows_needed (const MkCardGrid *self)
{
  return self->n_places > MK_DEFAULT_CARDS ? 2 : 1;
}

static int
count_columns (const MkCardGrid *self, int rows)
{
  return MAX ((self->n_places + rows - 1) / rows, 1);
}

static double
width_in_cards (int columns)
{
  return columns + (columns - 1) * GAP;
}

static double
height_in_cards (int rows)
{
  return rows * MK_CARD_ASPECT + (rows - 1) * 2 * GAP;
}

static double
fit_card (const MkCardGrid *self, int rows, int width, int height)
{
  return MIN (width / width_in_cards (count_columns (self, rows)),
              (height - rows * self->footer) / height_in_cards (rows));
}

void
mk_card_grid_measure (const MkCardGrid *self, GtkOrientation orientation, int for_size,
                      int *minimum, int *natural)
{
  const int rows = rows_needed (self);
  const double across = width_in_cards (count_columns (self, rows));
  double card = NATURAL_CARD_EMS * self->em;

  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    card = MIN (card, for_size / across);
  card = MAX (card, self->min_width);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = (int) ceil (self->min_width * across);
      *natural = (int) ceil (card * across);
    }
  else
    {
      *minimum = (int) ceil (self->min_width * height_in_cards (rows)) + rows * self->footer;
      *natural = (int) ceil (card * height_in_cards (rows)) + rows * self->footer;
    }
}

GdkRectangle
mk_card_grid_get_place (const MkCardGrid *self, int index, int width, int height)
{
  const int most_rows =
      self->may_stack && self->n_places == MK_DEFAULT_CARDS ? 2 : rows_needed (self);
  const int rows = fit_card (self, 1, width, height) >= fit_card (self, most_rows, width, height)
                       ? 1
                       : most_rows;
  const int columns = count_columns (self, rows);
  const int row = index / columns;
  const double fitted = MIN (fit_card (self, rows, width, height), MAX_CARD_EMS * self->em);
  const int card = MAX ((int) fitted, self->min_width);
  const int card_height = (int) (card * MK_CARD_ASPECT);
  const double top = (height - card * height_in_cards (rows) - rows * self->footer) / 2;
  const double left =
      (width - card * width_in_cards (MIN (columns, self->n_places - row * columns))) / 2;

  return (GdkRectangle){ (int) (left + index % columns * card * (1 + GAP)),
                         (int) (top + row * (card_height + self->footer + card * 2 * GAP)), card,
                         card_height };
}
