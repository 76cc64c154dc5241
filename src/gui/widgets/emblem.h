/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A small drawing, in the size and the colour that the style sheet gives it. A screen reader passes
 * over it. */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_EMBLEM (mk_emblem_get_type ())
G_DECLARE_FINAL_TYPE (MkEmblem, mk_emblem, MK, EMBLEM, GtkWidget)

typedef enum
{
  MK_EMBLEM_STAR,
  MK_EMBLEM_TICK,
  MK_EMBLEM_MEDAL,
  MK_EMBLEM_AGAIN,
  MK_EMBLEM_PENCIL,
  MK_EMBLEM_BOLT,
  MK_EMBLEM_SPADE,
} MkEmblemKind;

/* With the class "prize" among its CSS @classes, it throws confetti as it appears. */
GtkWidget *mk_emblem_new (MkEmblemKind kind, const char *classes);
