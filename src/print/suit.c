/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/suit.h"

static MkSuit
choose_suit (const MkHand *hand, int place, gboolean is_signed)
{
  /* Red and black take turns among the suits, so every second one has the same colour. */
  const int stride = is_signed ? 2 : 1;
  guint taken = 0;
  int suit = 0;

  for (int i = 0; i <= place; i++)
    if (hand->cards[i] == hand->cards[place])
      {
        suit = (stride * i + (hand->cards[i] < 0)) % MK_N_SUITS;
        for (int tries = 0; tries < MK_N_SUITS && (taken >> suit & 1) != 0; tries++)
          suit = (suit + stride) % MK_N_SUITS;
        taken |= 1U << suit;
      }
  return (MkSuit) suit;
}

MkSuit
mk_suit_in_hand (const MkHand *hand, int place)
{
  return choose_suit (hand, place, mk_hand_has_negative (hand));
}

MkSuit
mk_suit_in_puzzle (const MkPuzzle *puzzle, int place)
{
  return choose_suit (&puzzle->hand, place,
                      puzzle->rules.negatives || mk_hand_has_negative (&puzzle->hand));
}

gboolean
mk_suit_is_red (MkSuit suit)
{
  return suit == MK_SUIT_HEARTS || suit == MK_SUIT_DIAMONDS;
}

/* The shapes reach from −1 to 1. */

static void
fill_lobes (cairo_t *cr, double tip, double top)
{
  double span = tip - top;

  cairo_move_to (cr, 0, tip);
  cairo_curve_to (cr, -0.3, top + 0.72 * span, -0.95, top + 0.55 * span, -0.95, top + 0.27 * span);
  cairo_curve_to (cr, -0.95, top - 0.05 * span, -0.2, top - 0.1 * span, 0, top + 0.22 * span);
  cairo_curve_to (cr, 0.2, top - 0.1 * span, 0.95, top - 0.05 * span, 0.95, top + 0.27 * span);
  cairo_curve_to (cr, 0.95, top + 0.55 * span, 0.3, top + 0.72 * span, 0, tip);
  cairo_fill (cr);
}

static void
fill_stem (cairo_t *cr)
{
  cairo_move_to (cr, -0.05, -0.1);
  cairo_curve_to (cr, -0.05, 0.55, -0.15, 0.85, -0.38, 1);
  cairo_line_to (cr, 0.38, 1);
  cairo_curve_to (cr, 0.15, 0.85, 0.05, 0.55, 0.05, -0.1);
  cairo_fill (cr);
}

static void
fill_leaves (cairo_t *cr)
{
  static const double leaves[][3] = {
    { 0, -0.55, 0.45 }, { -0.52, 0.2, 0.45 }, { 0.52, 0.2, 0.45 }, { 0, 0, 0.25 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (leaves); i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, leaves[i][0], leaves[i][1], leaves[i][2], 0, 2 * G_PI);
    }
  cairo_fill (cr);
}

static void
fill_diamond (cairo_t *cr)
{
  cairo_move_to (cr, 0, -1.05);
  cairo_curve_to (cr, 0.22, -0.65, 0.5, -0.3, 0.8, 0);
  cairo_curve_to (cr, 0.5, 0.3, 0.22, 0.65, 0, 1.05);
  cairo_curve_to (cr, -0.22, 0.65, -0.5, 0.3, -0.8, 0);
  cairo_curve_to (cr, -0.5, -0.3, -0.22, -0.65, 0, -1.05);
  cairo_fill (cr);
}

void
mk_suit_draw (cairo_t *cr, MkSuit suit, double x, double y, double size)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / 2, size / 2);
  if (suit == MK_SUIT_SPADES)
    fill_lobes (cr, -1.05, 0.62);
  else if (suit == MK_SUIT_HEARTS)
    fill_lobes (cr, 1, -0.92);
  else if (suit == MK_SUIT_CLUBS)
    fill_leaves (cr);
  else
    fill_diamond (cr);
  if (!mk_suit_is_red (suit))
    fill_stem (cr);
  cairo_restore (cr);
}
