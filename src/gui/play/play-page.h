/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Play page: the choices, the round, and behind them the player's progress. It emits
 * "solutions-wanted" (const MkPuzzle *). */
#pragma once

#include "gui/model/play-model.h"
#include "gui/widgets/page.h"

#define MK_TYPE_PLAY_PAGE (mk_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MkPlayPage, mk_play_page, MK, PLAY_PAGE, MkPage)

MkPage *mk_play_page_new (MkPlayModel *model);
