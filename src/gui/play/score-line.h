/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stars, the streak and the clock. While it can be seen, the session's time runs. */
#pragma once

#include "gui/model/play-model.h"

#include <gtk/gtk.h>

#define MK_TYPE_SCORE_LINE (mk_score_line_get_type ())
G_DECLARE_FINAL_TYPE (MkScoreLine, mk_score_line, MK, SCORE_LINE, GtkBox)

void mk_score_line_bind (MkScoreLine *self, MkPlayModel *model);
