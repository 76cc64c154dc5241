/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A technique's wins out of tries as a bar, and its stars. It is a button. */
#pragma once

#include "game/coach/progress.h"

#include <gtk/gtk.h>

#define MK_TYPE_TECHNIQUE_ROW (mk_technique_row_get_type ())
G_DECLARE_FINAL_TYPE (MkTechniqueRow, mk_technique_row, MK, TECHNIQUE_ROW, GtkButton)

void mk_technique_row_show (MkTechniqueRow *self, const MkSkill *skill);
MkTechnique mk_technique_row_get_technique (MkTechniqueRow *self);
