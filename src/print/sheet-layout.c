/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/sheet-layout.h"

#include "print/card-art.h"
#include "print/lettering.h"
#include "text/notation.h"
#include "wording/solving.h"

#include <glib/gi18n.h>

#define MARGIN 42.0
#define TITLE_HEIGHT 36.0
#define HEADER_HEIGHT 76.0
#define FOOTER_HEIGHT 16.0
#define GUTTER 26.0
#define NUMBER_WIDTH 24.0
#define NUMBER_GAP 7.0

#define PUZZLE_ROWS 10
#define FEWEST_PUZZLE_ROWS 6 /* a short sheet has larger puzzles, up to this size */
#define MOST_CARDS_IN_HALF_A_ROW 5
#define ANSWERS_ON_A_PAGE 30

static const MkLettering title_type = { 24, PANGO_WEIGHT_BOLD, PANGO_ALIGN_LEFT, TRUE };
static const MkLettering note_type = { 10.5, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_LEFT, TRUE };
static const MkLettering number_type = { 10.5, PANGO_WEIGHT_BOLD, PANGO_ALIGN_RIGHT, FALSE };

MkPageSize
mk_paper_get_size (MkPaper paper)
{
  return paper == MK_PAPER_LETTER ? (MkPageSize){ 612, 792 } : (MkPageSize){ 595.276, 841.89 };
}

static int
divide_up (int count, int size)
{
  return (count + size - 1) / size;
}

static int
count_columns (const MkSheetOptions *options)
{
  return options->request.n_cards <= MOST_CARDS_IN_HALF_A_ROW ? 2 : 1;
}

int
mk_sheet_count_on_first_page (const MkSheetOptions *options)
{
  return MIN (options->count, PUZZLE_ROWS * count_columns (options));
}

static int
count_puzzle_pages (const MkSheetOptions *options)
{
  return divide_up (options->count, mk_sheet_count_on_first_page (options));
}

int
mk_sheet_count_pages (const MkSheetOptions *options)
{
  return count_puzzle_pages (options) + divide_up (options->count, ANSWERS_ON_A_PAGE);
}

static void
draw_rule (cairo_t *cr, MkBox line, double grey)
{
  cairo_save (cr);
  cairo_set_source_rgb (cr, grey, grey, grey);
  cairo_rectangle (cr, line.x, line.y, line.width, line.height);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_blank (cairo_t *cr, const char *label, MkBox box)
{
  double indent = mk_lettering_draw (cr, label, note_type, box) + 5;

  draw_rule (cr, (MkBox){ box.x + indent, box.y + box.height - 3, box.width - indent, 0.5 }, 0.3);
}

static void
draw_header (cairo_t *cr, const char *title, const char *note, MkBox page, double title_width)
{
  mk_lettering_draw (cr, title, title_type, (MkBox){ page.x, page.y, title_width, TITLE_HEIGHT });
  draw_rule (cr, (MkBox){ page.x, page.y + TITLE_HEIGHT + 4, page.width, 1.2 }, 0);
  mk_lettering_draw (cr, note, note_type,
                     (MkBox){ page.x, page.y + TITLE_HEIGHT + 8, page.width, 22 });
}

static char *
write_instructions (const MkDealRequest *request)
{
  g_autofree char *target = mk_notation_value (mk_fraction_whole (request->target));
  const char *ops = mk_notation_ops (request->rules.ops);

  /* Translators: the operators, such as “+ − × ÷”, and the target. */
  if (request->rules.any_cards && request->rules.whole)
    return g_strdup_printf (
        _ ("Use %s and brackets to make %s, with no fractions. Cards may be left out."), ops,
        target);
  if (request->rules.any_cards)
    return g_strdup_printf (_ ("Use %s and brackets to make %s. Cards may be left out."), ops,
                            target);
  if (request->rules.whole)
    return g_strdup_printf (
        _ ("Use %s and brackets to make %s, with no fractions. Use every card once."), ops, target);
  return g_strdup_printf (_ ("Use %s and brackets to make %s. Use every card once."), ops, target);
}

static void
draw_number (cairo_t *cr, int index, MkBox row)
{
  g_autofree char *number = g_strdup_printf ("%d.", index + 1);

  mk_lettering_draw (cr, number, number_type, (MkBox){ row.x, row.y, NUMBER_WIDTH, row.height });
}

static void
draw_puzzle (cairo_t *cr, const MkPuzzle *puzzle, int index, MkBox cell)
{
  const MkHand *hand = &puzzle->hand;
  const double left = cell.x + NUMBER_WIDTH + NUMBER_GAP;
  const double width = cell.x + cell.width - left;
  const double pitch = MIN (cell.height * 0.44, width / hand->n_cards);
  const double card_width = pitch * 0.86;
  const double line_y = cell.y + cell.height * 0.88;
  g_autofree char *target = mk_notation_value (mk_fraction_whole (puzzle->target));
  g_autofree char *ending = g_strconcat ("= ", target, NULL);
  double ending_width;

  draw_number (cr, index, (MkBox){ cell.x, cell.y, 0, card_width * MK_CARD_ASPECT });
  for (int i = 0; i < hand->n_cards; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, left + i * pitch, cell.y);
      mk_card_art_draw_small (cr, hand->cards[i], mk_suit_in_hand (hand, i), card_width);
      cairo_restore (cr);
    }
  ending_width = mk_lettering_draw (
      cr, ending, (MkLettering){ 12, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_RIGHT, FALSE },
      (MkBox){ left, line_y - 13, width, 16 });
  draw_rule (cr, (MkBox){ left, line_y, width - ending_width - 5, 0.5 }, 0.45);
}

static void
draw_puzzles (cairo_t *cr, const MkWorksheet *sheet, int page_index, MkBox page)
{
  const MkSheetOptions *options = &sheet->options;
  const int columns = count_columns (options);
  const int on_a_page = mk_sheet_count_on_first_page (options);
  const int first = page_index * on_a_page;
  const double cell_width = (page.width + GUTTER) / columns - GUTTER;
  const double cell_height =
      (page.height - HEADER_HEIGHT) / MAX (divide_up (on_a_page, columns), FEWEST_PUZZLE_ROWS);
  const double blanks_x = page.x + page.width - 255;
  g_autofree char *title = mk_sheet_options_get_title (options);
  g_autofree char *instructions = write_instructions (&options->request);

  draw_header (cr, title, instructions, page, blanks_x - page.x - 12);
  draw_blank (cr, _ ("Name"), (MkBox){ blanks_x, page.y + 13, 140, 18 });
  draw_blank (cr, _ ("Date"), (MkBox){ blanks_x + 152, page.y + 13, 103, 18 });
  for (int i = 0; i < on_a_page && first + i < options->count; i++)
    {
      int row = i / columns;

      draw_puzzle (cr, &g_array_index (sheet->deals, MkDeal, first + i).puzzle, first + i,
                   (MkBox){ page.x + i % columns * (cell_width + GUTTER),
                            page.y + HEADER_HEIGHT + row * cell_height, cell_width, cell_height });
    }
}

static void
draw_answers (cairo_t *cr, const MkWorksheet *sheet, int key_page_index, MkBox page)
{
  const int first = key_page_index * ANSWERS_ON_A_PAGE;
  const double height = (page.height - HEADER_HEIGHT) / ANSWERS_ON_A_PAGE;
  const double indent = NUMBER_WIDTH + 2 * NUMBER_GAP;
  g_autofree char *title = mk_sheet_options_get_title (&sheet->options);
  /* Translators: %s is the worksheet's title. */
  g_autofree char *heading = g_strdup_printf (_ ("Answer key: %s"), title);

  draw_header (cr, heading, _ ("The easiest solution of each puzzle. Others may be right too."),
               page, page.width);
  for (int i = 0; i < ANSWERS_ON_A_PAGE && first + i < sheet->options.count; i++)
    {
      const MkDeal *deal = &g_array_index (sheet->deals, MkDeal, first + i);
      g_autofree char *equation = mk_notation_equation (&deal->easiest.sum, MK_POWERS_TYPED);
      MkBox row = { page.x, page.y + HEADER_HEIGHT + i * height, page.width, height };

      if (i % 2 == 0)
        draw_rule (cr, row, 0.95);
      draw_number (cr, first + i, row);
      mk_lettering_draw (cr, equation,
                         (MkLettering){ 12, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_LEFT, FALSE },
                         (MkBox){ row.x + indent, row.y, row.width - indent, height });
    }
}

static void
draw_footer (cairo_t *cr, const MkSheetOptions *options, int page_index, MkBox footer)
{
  const MkDealRequest *request = &options->request;
  const char *level =
      request->want == MK_WANT_SOLVABLE ? _ ("Any level") : mk_word_level ((MkLevel) request->want);
  /* Translators: a level such as “Hard”, the highest card, and the seed. */
  g_autofree char *recipe = g_strdup_printf (_ ("Make24 · %s · Cards up to %d · Seed %u"), level,
                                             request->max_card, request->seed);
  g_autofree char *place =
      g_strdup_printf (_ ("Page %d of %d"), page_index + 1, mk_sheet_count_pages (options));

  cairo_set_source_rgb (cr, 0.3, 0.3, 0.3);
  mk_lettering_draw (cr, recipe, (MkLettering){ 8, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_LEFT, FALSE },
                     footer);
  mk_lettering_draw (cr, place, (MkLettering){ 8, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_RIGHT, FALSE },
                     footer);
}

void
mk_sheet_draw_page (const MkWorksheet *sheet, int page, cairo_t *cr, MkPageSize room)
{
  const MkPageSize size = mk_paper_get_size (sheet->options.paper);
  const double scale = MIN (room.width / size.width, room.height / size.height);
  const MkBox body = { MARGIN, MARGIN, size.width - 2 * MARGIN,
                       size.height - 2 * MARGIN - FOOTER_HEIGHT };
  const int n_puzzle_pages = count_puzzle_pages (&sheet->options);

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_rgb (cr, 0, 0, 0);
  if (page < n_puzzle_pages)
    draw_puzzles (cr, sheet, page, body);
  else
    draw_answers (cr, sheet, page - n_puzzle_pages, body);
  draw_footer (cr, &sheet->options, page,
               (MkBox){ body.x, body.y + body.height + 6, body.width, FOOTER_HEIGHT });
  cairo_restore (cr);
}
