/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where each mode gets its hands. What to deal is settled on the main thread, as an MkDraw, and a
 * worker then deals it. */
#pragma once

#include "game/coach/mode.h"
#include "game/coach/progress.h"
#include "game/play/series.h"

typedef struct MkSource MkSource;
typedef struct MkDraw MkDraw;

MkSource *mk_source_new (guint32 seed);
void mk_source_free (MkSource *self);

/* For any mode that deals its own hands. */
MkDraw *mk_source_draw (MkSource *self, const MkPlayChoice *game, const MkSeries *series,
                        const MkProgress *progress, gint64 date);

/* An easy example of a drill's technique. */
MkDraw *mk_source_draw_example (MkSource *self, const MkPlayChoice *game);

MkDraw *mk_draw_new_for_puzzle (const MkPuzzle *puzzle);
void mk_draw_free (MkDraw *self);

/* Fails with an MK_DEAL_ERROR, or with none if it was stopped. */
gboolean mk_draw_deal (const MkDraw *self, MkDeal *deal, const MkStop *stop, GError **error);
