/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The streak, the best sprint, and each level's count and best time, with the way to reset them. */
#pragma once

#include "game/coach/progress.h"

#include <gtk/gtk.h>

/* Emits "reset" once the player has asked for that, and confirmed it. */
#define MK_TYPE_RECORDS_CARD (mk_records_card_get_type ())
G_DECLARE_FINAL_TYPE (MkRecordsCard, mk_records_card, MK, RECORDS_CARD, GtkBox)

void mk_records_card_show (MkRecordsCard *self, const MkProgress *progress);
