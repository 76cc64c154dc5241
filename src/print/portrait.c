/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/portrait.h"

#define SKIN 0xffdcb8
#define CHEEK 0xf7a99b
#define INK 0x1c212e
#define GOLD 0xf2b01e
#define RED 0xc7172a
#define BLUE 0x27447f
#define WHITE 0xffffff
#define GREY 0xd5d8e0

static void
fill (cairo_t *cr, guint32 colour)
{
  cairo_set_source_rgb (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                        (colour & 0xFF) / 255.0);
  cairo_fill (cr);
}

static void
fill_oval (cairo_t *cr, double x, double y, double across, double down, guint32 colour)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, across, down);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_restore (cr);
  fill (cr, colour);
}

static void
fill_pair (cairo_t *cr, double x, double y, double across, double down, guint32 colour)
{
  fill_oval (cr, -x, y, across, down, colour);
  fill_oval (cr, x, y, across, down, colour);
}

static void
draw_robe (cairo_t *cr, guint32 colour, MkSuit suit)
{
  cairo_move_to (cr, -32, 40);
  cairo_curve_to (cr, -32, 22, -18, 17, 0, 17);
  cairo_curve_to (cr, 18, 17, 32, 22, 32, 40);
  fill (cr, colour);
  fill_oval (cr, 0, 18, 14, 7, GOLD);
  cairo_set_source_rgb (cr, 1, 1, 1);
  mk_suit_draw (cr, suit, -19, 32, 9);
  mk_suit_draw (cr, suit, 19, 32, 9);
}

static void
draw_face (cairo_t *cr)
{
  fill_oval (cr, 0, 2, 16, 17.5, SKIN);
  fill_pair (cr, 10, 7, 3.2, 2.4, CHEEK);
  fill_pair (cr, 6, 0.5, 1.8, 2.3, INK);
}

static void
draw_smile (cairo_t *cr, double y)
{
  cairo_arc (cr, 0, y, 4.4, 0, G_PI);
  fill (cr, RED);
}

static void
draw_crown (cairo_t *cr, int n_points, double half_width, double top, guint32 jewel)
{
  const double gap = 2 * half_width / (n_points - 1);

  cairo_move_to (cr, 3 - half_width, -11);
  for (int i = 0; i < 2 * n_points - 1; i++)
    cairo_line_to (cr, i * gap / 2 - half_width, i % 2 == 0 ? top : (top - 11) / 2);
  cairo_line_to (cr, half_width - 3, -11);
  fill (cr, GOLD);
  for (int i = 0; i < n_points; i++)
    fill_oval (cr, i * gap - half_width, top - 1, 2.2, 2.2, GOLD);
  fill_oval (cr, 0, -16, 2.6, 2.6, jewel);
}

static void
draw_jack (cairo_t *cr, guint32 colour)
{
  const guint32 hair = 0x8a5226;

  fill_pair (cr, 14.5, -2, 5, 10, hair);
  draw_face (cr);
  draw_smile (cr, 9);
  fill_oval (cr, 0, -11, 15, 5, hair);
  cairo_move_to (cr, 6, -19);
  cairo_curve_to (cr, 8, -32, 18, -36, 28, -34);
  cairo_curve_to (cr, 25, -25, 18, -19, 6, -19);
  fill (cr, GOLD);
  fill_oval (cr, -2, -17.5, 20, 8, colour);
  fill_oval (cr, 9, -19, 2.4, 2.4, GOLD);
}

static void
draw_queen (cairo_t *cr, guint32 colour)
{
  const guint32 hair = 0x4a2a1c;

  fill_oval (cr, 0, -2, 20, 17, hair);
  fill_pair (cr, 16, 12, 7, 14, hair);
  draw_face (cr);
  draw_smile (cr, 9);
  fill_pair (cr, 8.5, -11, 9.5, 6, hair);
  fill_pair (cr, 16.5, 11, 1.9, 1.9, WHITE);
  draw_crown (cr, 3, 14, -29, colour);
}

static void
draw_king (cairo_t *cr, guint32 colour)
{
  fill_pair (cr, 15, 0, 5.5, 12, GREY);
  draw_face (cr);
  cairo_move_to (cr, -16.5, 5);
  cairo_curve_to (cr, -18, 20, -8, 28, 0, 32);
  cairo_curve_to (cr, 8, 28, 18, 20, 16.5, 5);
  cairo_curve_to (cr, 10, 13, -10, 13, -16.5, 5);
  fill (cr, GREY);
  draw_smile (cr, 12);
  fill_pair (cr, 5, 10, 6, 2.9, WHITE);
  draw_crown (cr, 5, 20, -31, colour);
}

void
mk_portrait_draw (cairo_t *cr, int rank, MkSuit suit)
{
  const guint32 colour = mk_suit_is_red (suit) ? RED : BLUE;

  g_return_if_fail (rank >= MK_JACK && rank <= MK_KING);
  cairo_save (cr);
  draw_robe (cr, colour, suit);
  if (rank == MK_JACK)
    draw_jack (cr, colour);
  else if (rank == MK_QUEEN)
    draw_queen (cr, colour);
  else
    draw_king (cr, colour);
  cairo_restore (cr);
}
