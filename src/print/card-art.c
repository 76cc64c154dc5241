/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/card-art.h"

#include "print/lettering.h"
#include "text/notation.h"

/* Everything is drawn on a card of this size, and scaled. */
#define WIDTH 100.0
#define HEIGHT (WIDTH * MK_CARD_ASPECT)
#define CENTRE_X (WIDTH / 2)
#define CENTRE_Y (HEIGHT / 2)

#define JACK 11

gboolean
mk_card_art_is_in_deck (int value)
{
  return value >= 1 && value <= MK_KING;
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
trace_rounded (cairo_t *cr, MkBox box, double radius)
{
  double left = box.x + radius;
  double right = box.x + box.width - radius;
  double top = box.y + radius;
  double bottom = box.y + box.height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
draw_corners (cairo_t *cr, int value, MkSuit suit)
{
  cairo_save (cr);
  for (int corner = 0; corner < 2; corner++)
    {
      draw_bold (cr, mk_card_rank (value), 22, (MkBox){ 2, 5, 23, 22 });
      mk_suit_draw (cr, suit, 13.5, 35, 11);
      cairo_translate (cr, WIDTH, HEIGHT);
      cairo_rotate (cr, G_PI);
    }
  cairo_restore (cr);
}

static void
draw_pips (cairo_t *cr, int value, MkSuit suit)
{
  /* The rows that have a pip on each side, and those with one in the middle. */
  static const char *const rows[JACK][2] = {
    [2] = { "", "ag" },    [3] = { "", "adg" },   [4] = { "ag", "" },
    [5] = { "ag", "d" },   [6] = { "adg", "" },   [7] = { "adg", "B" },
    [8] = { "adg", "BF" }, [9] = { "aceg", "d" }, [10] = { "aceg", "bf" },
  };
  const double pip = value <= 3 ? 24 : 18;

  for (int column = -1; column <= 1; column++)
    for (const char *row = rows[value][column == 0]; *row != '\0'; row++)
      {
        /* Rows a to g are evenly spaced; a capital lies a quarter of the way in. */
        double offset = (g_ascii_tolower (*row) - 'd') * (g_ascii_isupper (*row) ? 10.125 : 13.5);

        mk_suit_draw (cr, suit, CENTRE_X + column * 15.5, CENTRE_Y + offset,
                      offset > 0 ? -pip : pip);
      }
}

/* Three points for a jack, four for a queen, five for a king. */
static void
draw_crown (cairo_t *cr, int n_points)
{
  const double left = 36;
  const double width = 28;
  const double gap = width / (n_points - 1);

  cairo_set_source_rgb (cr, 0.85, 0.62, 0.1);
  cairo_move_to (cr, left + 3, 47);
  for (int i = 0; i < 2 * n_points - 1; i++)
    cairo_line_to (cr, left + i * gap / 2, i % 2 == 0 ? 32 : 40);
  cairo_line_to (cr, left + width - 3, 47);
  cairo_fill (cr);
  for (int i = 0; i < n_points; i++)
    {
      cairo_arc (cr, left + i * gap, 31, 2, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

/* In place of a portrait, the number that the card stands for. */
static void
draw_court (cairo_t *cr, int value, MkSuit suit)
{
  trace_rounded (cr, (MkBox){ 26, 19, 48, HEIGHT - 38 }, 5);
  set_ink (cr, mk_suit_is_red (suit), 0.07);
  cairo_fill_preserve (cr);
  set_ink (cr, mk_suit_is_red (suit), 1);
  cairo_set_line_width (cr, 0.8);
  cairo_stroke (cr);
  draw_number (cr, value, 34, (MkBox){ 28, 0, 44, HEIGHT });
  mk_suit_draw (cr, suit, CENTRE_X, 102, 19);
  draw_crown (cr, value - JACK + 3);
}

static void
draw_ace (cairo_t *cr, MkSuit suit)
{
  mk_suit_draw (cr, suit, CENTRE_X, CENTRE_Y, 60);
  cairo_set_source_rgb (cr, 1, 1, 1);
  draw_number (cr, 1, 27, (MkBox){ 0, suit == MK_SUIT_DIAMONDS ? 0 : -3, WIDTH, HEIGHT });
}

void
mk_card_art_draw_face (cairo_t *cr, int value, MkSuit suit, double width)
{
  gboolean in_deck = mk_card_art_is_in_deck (value);

  begin (cr, width);
  set_ink (cr, in_deck && mk_suit_is_red (suit), 1);
  if (in_deck)
    draw_corners (cr, value, suit);

  if (!in_deck)
    draw_number (cr, value, 46, (MkBox){ 10, 0, WIDTH - 20, HEIGHT });
  else if (value == 1)
    draw_ace (cr, suit);
  else if (value < JACK)
    draw_pips (cr, value, suit);
  else
    draw_court (cr, value, suit);
  cairo_restore (cr);
}

void
mk_card_art_draw_result (cairo_t *cr, MkFraction value, const char *sum, double width)
{
  begin (cr, width);
  set_ink (cr, FALSE, 1);
  if (mk_fraction_is_whole (value))
    draw_number (cr, value.num, 46, (MkBox){ 8, 12, WIDTH - 16, 84 });
  else
    {
      draw_number (cr, value.num, 32, (MkBox){ 8, 12, WIDTH - 16, 38 });
      cairo_rectangle (cr, 26, 50.5, WIDTH - 52, 3);
      cairo_fill (cr);
      draw_number (cr, value.den, 32, (MkBox){ 8, 54, WIDTH - 16, 38 });
    }
  set_ink (cr, FALSE, 0.8);
  mk_lettering_draw (cr, sum, (MkLettering){ 13, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_CENTER, TRUE },
                     (MkBox){ 6, 96, WIDTH - 12, 38 });
  cairo_restore (cr);
}

void
mk_card_art_draw_small (cairo_t *cr, int value, MkSuit suit, double width)
{
  begin (cr, width);
  cairo_set_source_rgb (cr, 0, 0, 0);
  trace_rounded (cr, (MkBox){ 0, 0, WIDTH, HEIGHT }, 12);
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
