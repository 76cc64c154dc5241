/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cards and operators of a round. Clicks and keys become the actions "play.pick-slot" and
 * "play.pick-op". */
#pragma once

#include "game/round.h"

#include <gtk/gtk.h>

#define MK_TYPE_PLAY_BOARD (mk_play_board_get_type ())
G_DECLARE_FINAL_TYPE (MkPlayBoard, mk_play_board, MK, PLAY_BOARD, GtkBox)

void mk_play_board_show (MkPlayBoard *self, const MkRound *round);

/* Empty places, while there is no round. */
void mk_play_board_clear (MkPlayBoard *self, int n_cards);
