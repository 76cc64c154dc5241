/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses a technique from a menu. Emits "changed". */
#pragma once

#include "solver/technique.h"

#include <gtk/gtk.h>

#define MK_TYPE_TECHNIQUE_BUTTON (mk_technique_button_get_type ())
G_DECLARE_FINAL_TYPE (MkTechniqueButton, mk_technique_button, MK, TECHNIQUE_BUTTON, GtkBox)

/* Offers the techniques that suit the target and rules of @puzzle, and perhaps "Any" too. */
void mk_technique_button_offer (MkTechniqueButton *self, const MkPuzzle *puzzle, gboolean with_any);

/* The one shown: the user's choice while that is on offer, and otherwise the first. */
MkTechnique mk_technique_button_get (MkTechniqueButton *self);

/* The user's choice, by mk_technique_name(). */
const char *mk_technique_button_get_choice (MkTechniqueButton *self);
void mk_technique_button_set_choice (MkTechniqueButton *self, const char *name);
