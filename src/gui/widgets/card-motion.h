/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the cards get from one board to the next. The widgets are in their new places at once, so
 * input never waits: only their pictures travel. */
#pragma once

#include "game/board/board.h"

#include <gtk/gtk.h>

#define MK_CONFETTI_MS 1100.0

/* Draws a burst from behind @source, @ms after it began. */
void mk_confetti_draw (GtkSnapshot *snapshot, const graphene_rect_t *source, double ms);

/* The look of a card at some moment. */
typedef struct
{
  GskRenderNode *node;   /* NULL where there is no card */
  graphene_rect_t home;  /* where @node draws the card */
  graphene_rect_t place; /* where it is seen */
} MkPicture;

typedef struct
{
  MkBoard before;
  MkBoard after;
  gboolean is_deal;
  gboolean is_win;
  MkPicture old[MK_MAX_CARDS];
} MkCardMotion;

void mk_picture_clear (MkPicture *self);
void mk_picture_draw (const MkPicture *self, GtkSnapshot *snapshot, const graphene_rect_t *place);

void mk_card_motion_clear (MkCardMotion *self);

double mk_card_motion_get_duration_ms (const MkCardMotion *self);

/* Whether only the back of that card shows, @ms into the motion. */
gboolean mk_card_motion_hides (const MkCardMotion *self, int slot, double ms);
/* Draws the table @ms into the motion that ends in the pictures @now. */
void mk_card_motion_draw (const MkCardMotion *self, const MkPicture *now, GdkTexture *back,
                          double ms, GtkSnapshot *snapshot);
