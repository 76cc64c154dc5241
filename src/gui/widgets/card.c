/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/card.h"

#include "gui/widgets/widget-utils.h"
#include "print/card-art.h"
#include "text/notation.h"

typedef enum
{
  SHOWS_GAP,
  SHOWS_FACE,
  SHOWS_RESULT,
} Shows;

struct _MkCard
{
  GtkButton parent_instance;

  Shows shows;
  MkFraction value;
  MkSuit suit;
  char *sum;
};

G_DEFINE_FINAL_TYPE (MkCard, mk_card, GTK_TYPE_BUTTON)

MkCard *
mk_card_new (void)
{
  return g_object_new (MK_TYPE_CARD, "vexpand", TRUE, NULL);
}

static void
show (MkCard *self, Shows shows, MkFraction value)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->shows = shows;
  self->value = value;
  mk_widget_set_css_class (widget, "gap", shows == SHOWS_GAP);
  mk_widget_set_css_class (widget, "result", shows == SHOWS_RESULT);
  mk_widget_set_css_class (widget, "tile",
                           shows == SHOWS_FACE && !mk_card_art_is_in_deck ((int) value.num));
  gtk_widget_queue_draw (widget);
}

void
mk_card_show_face (MkCard *self, const MkHand *hand, int place)
{
  self->suit = mk_suit_in_hand (hand, place);
  show (self, SHOWS_FACE, mk_fraction_whole (hand->cards[place]));
}

void
mk_card_show_result (MkCard *self, const MkExpression *result)
{
  g_free (self->sum);
  self->sum = mk_notation_sum (result, MK_POWERS_TYPED);
  show (self, SHOWS_RESULT, mk_expression_get_value (result));
}

void
mk_card_show_gap (MkCard *self)
{
  show (self, SHOWS_GAP, mk_fraction_whole (0));
}

MkFraction
mk_card_get_value (MkCard *self)
{
  return self->value;
}

void
mk_card_set_marked (MkCard *self, gboolean marked)
{
  mk_widget_set_css_class (GTK_WIDGET (self), "marked", marked);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, marked, -1);
}

static void
mk_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MkCard *self = MK_CARD (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr;

  if (self->shows == SHOWS_GAP || width == 0)
    return;
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
  if (self->shows == SHOWS_FACE)
    mk_card_art_draw_face (cr, (int) self->value.num, self->suit, width);
  else
    mk_card_art_draw_result (cr, self->value, self->sum, width);
  cairo_destroy (cr);
}

static void
mk_card_finalize (GObject *object)
{
  g_free (MK_CARD (object)->sum);
  G_OBJECT_CLASS (mk_card_parent_class)->finalize (object);
}

static void
mk_card_class_init (MkCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_card_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = mk_card_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "playingcard");
}

static void
mk_card_init (MkCard *self)
{
}
