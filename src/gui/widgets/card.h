/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A playing card that can be clicked. An MkCardLayout gives it its size. */
#pragma once

#include "core/expression.h"
#include "core/puzzle.h"

#include <gtk/gtk.h>

#define MK_TYPE_CARD (mk_card_get_type ())
G_DECLARE_FINAL_TYPE (MkCard, mk_card, MK, CARD, GtkButton)

MkCard *mk_card_new (void);

void mk_card_show_face (MkCard *self, const MkHand *hand, int place);

/* @result is an evaluated operation. */
void mk_card_show_result (MkCard *self, const MkExpression *result);

/* The outline of a place with no card in it. */
void mk_card_show_gap (MkCard *self);

MkFraction mk_card_get_value (MkCard *self);
void mk_card_set_marked (MkCard *self, gboolean marked);
