/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A button and a key for each operator that a board allows. Emits "picked" (int MkOp). */
#pragma once

#include "game/board/board.h"

#include <gtk/gtk.h>

#define MK_TYPE_OPERATOR_BAR (mk_operator_bar_get_type ())
G_DECLARE_FINAL_TYPE (MkOperatorBar, mk_operator_bar, MK, OPERATOR_BAR, GtkBox)

/* @lit glows, unless it is MK_OP_NONE. */
void mk_operator_bar_show (MkOperatorBar *self, const MkBoard *board, MkOp lit);
