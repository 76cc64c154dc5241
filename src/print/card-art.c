/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/card-art.h"

#include "print/pen.h"
#include "print/portrait.h"
#include "text/notation.h"

/* Everything is drawn on a card of this size, and scaled. */
#define WIDTH 100.0
#define HEIGHT (WIDTH * MK_CARD_ASPECT)
#define CENTRE_X (WIDTH / 2)

#define PIPS_IN_A_ROW 5

gboolean
mk_card_art_is_in_deck (int value)
{
  return ABS (value) >= 1 && ABS (value) <= MK_KING;
}

static void
begin (cairo_t *cr, double width)
{
  cairo_save (cr);
  cairo_scale (cr, width / WIDTH, width / WIDTH);
}

static void
set_ink (cairo_t *cr, gboolean red, double alpha)
{
  if (red)
    cairo_set_source_rgba (cr, 0.78, 0.09, 0.16, alpha);
  else
    cairo_set_source_rgba (cr, 0.11, 0.13, 0.18, alpha);
}

static void
draw_bold (cairo_t *cr, const char *text, double size, MkBox box)
{
  mk_lettering_draw (cr, text, (MkLettering){ size, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER, FALSE },
                     box);
}

static void
draw_number (cairo_t *cr, MkWide number, double size, MkBox box)
{
  g_autofree char *text = mk_notation_value ((MkFraction){ number, 1 });

  draw_bold (cr, text, size, box);
}

static void
draw_corner (cairo_t *cr, int rank, MkSuit suit)
{
  draw_bold (cr, mk_card_rank (rank), 16, (MkBox){ 6, 6, 19, 17 });
  mk_suit_draw (cr, suit, 15.5, 30, 10);
}

/* In rows of five, as children learn to count them. */
static void
draw_pips (cairo_t *cr, int count, MkSuit suit)
{
  const gboolean has_two_rows = count > PIPS_IN_A_ROW;

  for (int i = 0; i < count; i++)
    {
      int row = i / PIPS_IN_A_ROW;
      int in_row = MIN (count - row * PIPS_IN_A_ROW, PIPS_IN_A_ROW);

      mk_suit_draw (cr, suit, CENTRE_X + (i % PIPS_IN_A_ROW - (in_row - 1) / 2.0) * 15.5,
                    has_two_rows ? 109 + row * 16 : 116, count == 1 ? 22 : 13);
    }
}

void
mk_card_art_draw_face (cairo_t *cr, int value, MkSuit suit, double width)
{
  const gboolean in_deck = mk_card_art_is_in_deck (value);
  const int rank = ABS (value);

  begin (cr, width);
  set_ink (cr, value < 0 || (in_deck && mk_suit_is_red (suit)), 1);
  if (in_deck)
    draw_corner (cr, rank, suit);

  if (!in_deck)
    draw_number (cr, value, 60, (MkBox){ 8, 0, WIDTH - 16, HEIGHT });
  else if (rank < MK_JACK)
    {
      draw_number (cr, value, 66, (MkBox){ 11, 0, WIDTH - 22, HEIGHT - 8 });
      draw_pips (cr, rank, suit);
    }
  else
    {
      draw_number (cr, value, 52, (MkBox){ 9, 84, WIDTH - 18, 52 });
      cairo_translate (cr, CENTRE_X + 2, 43);
      mk_portrait_draw (cr, rank, suit);
    }
  cairo_restore (cr);
}

void
mk_card_art_draw_result (cairo_t *cr, const MkStep *step, double width)
{
  g_autofree char *caption = mk_notation_operation (step, MK_POWERS_RAISED);
  const MkFraction value = step->result;

  begin (cr, width);
  set_ink (cr, value.num < 0, 1);
  if (mk_fraction_is_whole (value))
    draw_number (cr, value.num, 62, (MkBox){ 7, 14, WIDTH - 14, 84 });
  else
    {
      draw_number (cr, value.num, 42, (MkBox){ 7, 8, WIDTH - 14, 44 });
      cairo_rectangle (cr, 22, 52, WIDTH - 44, 4);
      cairo_fill (cr);
      draw_number (cr, value.den, 42, (MkBox){ 7, 56, WIDTH - 14, 44 });
    }
  set_ink (cr, FALSE, 0.85);
  draw_bold (cr, caption, 19, (MkBox){ 5, 104, WIDTH - 10, 26 });
  cairo_restore (cr);
}

void
mk_card_art_draw_counted (cairo_t *cr, int value, double width)
{
  const double pitch = value > 20 ? 12 : 16;

  begin (cr, width);
  set_ink (cr, FALSE, 1);
  draw_number (cr, value, 50, (MkBox){ 7, 4, WIDTH - 14, 58 });
  for (int i = 0; i < value; i++)
    {
      const int row = i / 5;

      /* Each ten has a colour of its own. */
      cairo_set_source_rgb (cr, i / 10 % 2 == 0 ? 0.11 : 0.85, i / 10 % 2 == 0 ? 0.48 : 0.35,
                            i / 10 % 2 == 0 ? 0.33 : 0.1);
      cairo_arc (cr, WIDTH / 2.0 + (i % 5 - 2) * pitch, 64 + (row + 0.5) * pitch, pitch * 0.38, 0,
                 2 * G_PI);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

void
mk_card_art_draw_back (cairo_t *cr, double width)
{
  begin (cr, width);
  mk_pen_trace (cr, (MkBox){ 0, 0, WIDTH, HEIGHT }, 8);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
  mk_pen_trace (cr, (MkBox){ 5, 5, WIDTH - 10, HEIGHT - 10 }, 5);
  cairo_set_source_rgb (cr, 0.15, 0.27, 0.5);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 0.83, 0.37);
  for (MkOp op = MK_OP_ADD; op <= MK_OP_DIVIDE; op++)
    {
      int row = (int) (op - MK_OP_ADD) / 2;

      draw_bold (cr, mk_operators[op].sign, 40,
                 (MkBox){ 14 + (op - MK_OP_ADD) % 2 * 36, 32 + row * 38, 36, 38 });
    }
  cairo_restore (cr);
}

void
mk_card_art_draw_small (cairo_t *cr, int value, MkSuit suit, double width)
{
  begin (cr, width);
  cairo_set_source_rgb (cr, 0, 0, 0);
  mk_pen_trace (cr, (MkBox){ 0, 0, WIDTH, HEIGHT }, 12);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
  draw_number (cr, value, 56, (MkBox){ 7, 0, WIDTH - 14, HEIGHT });
  if (mk_card_art_is_in_deck (value))
    {
      double grey = mk_suit_is_red (suit) ? 0.5 : 0;

      cairo_set_source_rgb (cr, grey, grey, grey);
      mk_suit_draw (cr, suit, 21, 23, 24);
      mk_suit_draw (cr, suit, WIDTH - 21, HEIGHT - 23, -24);
    }
  cairo_restore (cr);
}
