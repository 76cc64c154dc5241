/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The faces of the court cards. */
#pragma once

#include "print/suit.h"

#define MK_JACK 11
#define MK_QUEEN 12

/* Draws the head and shoulders of a jack, a queen or a king. They are 64 wide and 76 high, with the
 * origin between the eyes. */
void mk_portrait_draw (cairo_t *cr, int rank, MkSuit suit);
