/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The box that holds a hand's places, each a card above its spinner. For Tab, the cards are one
 * stop and the spinners another, both at the marked place; the arrow keys go from card to card. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_HAND_PLACES (mk_hand_places_get_type ())
G_DECLARE_FINAL_TYPE (MkHandPlaces, mk_hand_places, MK, HAND_PLACES, GtkBox)

/* @place is one of its children. */
void mk_hand_places_set_marked (MkHandPlaces *self, GtkWidget *place);
