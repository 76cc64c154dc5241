/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Follows a card that is dragged across a widget, by mouse or finger. */
#pragma once

#include <gtk/gtk.h>

/* The slot whose card lies at a point, or MK_NO_SLOT. */
typedef int (*MkSlotFinder) (GtkWidget *widget, double x, double y);

/* @to may be @from, or MK_NO_SLOT. */
typedef void (*MkDropHandler) (GtkWidget *widget, int from, int to);

/* Lives inside the widget. */
typedef struct
{
  int slot; /* MK_NO_SLOT unless a card is being dragged; setting that calls the drag off */
  graphene_point_t offset;

  /* private */
  int pressed_slot;
  MkSlotFinder find_slot;
  MkDropHandler dropped;
} MkCardDrag;

void mk_card_drag_init (MkCardDrag *self, GtkWidget *widget, MkSlotFinder find_slot,
                        MkDropHandler dropped);
