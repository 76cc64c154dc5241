/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws cards, for the window and for paper. Each has its top left corner at the origin. */
#pragma once

#include "core/expression.h"
#include "print/suit.h"

/* Height over width. */
#define MK_CARD_ASPECT 1.4

/* Whether @value has a card in the deck. Other values are drawn as number tiles. */
gboolean mk_card_art_is_in_deck (int value);

/* These two draw the ink alone: the style sheet supplies the card under it. */
void mk_card_art_draw_face (cairo_t *cr, int value, MkSuit suit, double width);
void mk_card_art_draw_result (cairo_t *cr, const MkStep *step, double width);

/* A whole number over as many dots, in rows of five, for a child who counts. */
void mk_card_art_draw_counted (cairo_t *cr, int value, double width);

void mk_card_art_draw_back (cairo_t *cr, double width);

/* A whole card in black and white that still reads at the size of a stamp. */
void mk_card_art_draw_small (cairo_t *cr, int value, MkSuit suit, double width);
