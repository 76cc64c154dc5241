/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/card-drag.h"

#include "game/board/board.h"

static void
on_begin (GtkEventController *gesture, double x, double y, MkCardDrag *self)
{
  self->pressed_slot = self->find_slot (gtk_event_controller_get_widget (gesture), x, y);
}

static void
on_update (GtkEventController *gesture, double across, double down, MkCardDrag *self)
{
  GtkWidget *widget = gtk_event_controller_get_widget (gesture);

  if (self->pressed_slot != MK_NO_SLOT
      && gtk_drag_check_threshold (widget, 0, 0, (int) across, (int) down))
    {
      self->slot = self->pressed_slot;
      self->pressed_slot = MK_NO_SLOT;
      /* This takes the press away from the card, which would count it as a click. */
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    }
  self->offset = GRAPHENE_POINT_INIT ((float) across, (float) down);
  if (self->slot != MK_NO_SLOT)
    gtk_widget_queue_draw (widget);
}

static void
on_end (GtkEventController *gesture, double across, double down, MkCardDrag *self)
{
  GtkWidget *widget = gtk_event_controller_get_widget (gesture);
  const int from = self->slot;
  double x;
  double y;

  self->slot = MK_NO_SLOT;
  if (from == MK_NO_SLOT)
    return;
  gtk_widget_queue_draw (widget);
  if (gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), &x, &y))
    self->dropped (widget, from, self->find_slot (widget, x + across, y + down));
}

void
mk_card_drag_init (MkCardDrag *self, GtkWidget *widget, MkSlotFinder find_slot,
                   MkDropHandler dropped)
{
  GtkEventController *gesture = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  *self = (MkCardDrag){ MK_NO_SLOT, GRAPHENE_POINT_INIT_ZERO, MK_NO_SLOT, find_slot, dropped };
  gtk_event_controller_set_propagation_phase (gesture, GTK_PHASE_CAPTURE);
  g_signal_connect (gesture, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect (gesture, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect (gesture, "drag-end", G_CALLBACK (on_end), self);
  gtk_widget_add_controller (widget, gesture);
}
