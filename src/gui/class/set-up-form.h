/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses the hands, the time and the teams of a class, remembers them, and starts it. */
#pragma once

#include "game/class/classroom.h"

#include <gtk/gtk.h>

#define MK_TYPE_SET_UP_FORM (mk_set_up_form_get_type ())
G_DECLARE_FINAL_TYPE (MkSetUpForm, mk_set_up_form, MK, SET_UP_FORM, GtkBox)

/* @settings are those of Class. */
void mk_set_up_form_bind (MkSetUpForm *self, MkClassroom *classroom, GSettings *settings);

void mk_set_up_form_set_wide (MkSetUpForm *self, gboolean wide);
