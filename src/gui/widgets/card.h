/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A playing card that can be clicked. An MkCardGrid gives it its size. */
#pragma once

#include "core/expression.h"

#include <gtk/gtk.h>

#define MK_TYPE_CARD (mk_card_get_type ())
G_DECLARE_FINAL_TYPE (MkCard, mk_card, MK, CARD, GtkButton)

MkCard *mk_card_new (void);

/* Shows what lies at @place in the hand of @puzzle: its own card for NULL, or else @content. A
 * screen reader hears the place and the value. */
void mk_card_show (MkCard *self, const MkPuzzle *puzzle, int place, const MkExpression *content);

void mk_card_set_marked (MkCard *self, gboolean marked);

/* Whether a card that was made shows its number as dots too. Call it before mk_card_show(). */
void mk_card_set_counted (MkCard *self, gboolean is_counted);

/* The back of a card, for the screen that @widget is on. */
GdkTexture *mk_card_draw_back (GtkWidget *widget, int width);
