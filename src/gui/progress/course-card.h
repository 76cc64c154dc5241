/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rating with its chart, and the days practised. */
#pragma once

#include "game/coach/progress.h"
#include "game/dealing/dealer.h"

#include <gtk/gtk.h>

#define MK_TYPE_COURSE_CARD (mk_course_card_get_type ())
G_DECLARE_FINAL_TYPE (MkCourseCard, mk_course_card, MK, COURSE_CARD, GtkBox)

void mk_course_card_show (MkCourseCard *self, const MkProgress *progress, const MkDealRequest *game,
                          gint64 date);
