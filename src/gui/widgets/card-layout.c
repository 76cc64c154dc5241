/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/card-layout.h"

#include "core/puzzle.h"
#include "print/card-art.h"

#define MIN_CARD_WIDTH 56
#define NATURAL_CARD_EMS 7.5
#define MAX_CARD_EMS 11.0

/* As a part of a card's width. */
#define GAP 0.09

struct _MkCardLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (MkCardLayout, mk_card_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct
{
  GtkWidget *places[MK_MAX_CARDS];
  int n_places;
  int min_width;
  int footer;
  double em;
} Hand;

static Hand
survey (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  Hand hand = { .min_width = MIN_CARD_WIDTH,
                .em = pango_units_to_double (pango_font_description_get_size (font)) };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child) && hand.n_places < MK_MAX_CARDS)
      {
        int width;
        int height;

        gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
        gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
        hand.min_width = MAX (hand.min_width, width);
        hand.footer = MAX (hand.footer, height);
        hand.places[hand.n_places++] = child;
      }
  return hand;
}

static int
most_rows (const Hand *hand)
{
  return hand->n_places > MK_DEFAULT_CARDS ? 2 : 1;
}

static int
count_columns (const Hand *hand, int rows)
{
  return MAX ((hand->n_places + rows - 1) / rows, 1);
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
fit_card (const Hand *hand, int rows, int width, int height)
{
  return MIN (width / width_in_cards (count_columns (hand, rows)),
              (height - rows * hand->footer) / height_in_cards (rows));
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
  const Hand hand = survey (widget);
  const int rows = most_rows (&hand);
  const double across = width_in_cards (count_columns (&hand, rows));
  double card = NATURAL_CARD_EMS * hand.em;

  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    card = MIN (card, for_size / across);
  card = MAX (card, hand.min_width);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = (int) ceil (hand.min_width * across);
      *natural = (int) ceil (card * across);
    }
  else
    {
      *minimum = (int) ceil (hand.min_width * height_in_cards (rows)) + rows * hand.footer;
      *natural = (int) ceil (card * height_in_cards (rows)) + rows * hand.footer;
    }
}

static void
mk_card_layout_allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height,
                         int baseline)
{
  const Hand hand = survey (widget);
  const int rows =
      fit_card (&hand, 1, width, height) >= fit_card (&hand, most_rows (&hand), width, height)
          ? 1
          : most_rows (&hand);
  const int columns = count_columns (&hand, rows);
  const double fitted = MIN (fit_card (&hand, rows, width, height), MAX_CARD_EMS * hand.em);
  const int card = MAX ((int) fitted, hand.min_width);
  const int place_height = (int) (card * MK_CARD_ASPECT) + hand.footer;
  const double top = (height - card * height_in_cards (rows) - rows * hand.footer) / 2;

  for (int i = 0; i < hand.n_places; i++)
    {
      int row = i / columns;
      double left =
          (width - card * width_in_cards (MIN (columns, hand.n_places - row * columns))) / 2;
      GtkAllocation place = { (int) (left + i % columns * card * (1 + GAP)),
                              (int) (top + row * (place_height + card * 2 * GAP)), card,
                              place_height };

      gtk_widget_size_allocate (hand.places[i], &place, -1);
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
