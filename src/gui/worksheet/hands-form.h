/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses the hands of a worksheet or a lesson. Emits "changed". It needs a GtkOverlay among its
 * ancestors, for complaints about its fields. */
#pragma once

#include "game/dealing/hand-source.h"

#include <gtk/gtk.h>

#define MK_HANDS_SCHEMA "org.make24.Make24.Hands"

#define MK_TYPE_HANDS_FORM (mk_hands_form_get_type ())
G_DECLARE_FINAL_TYPE (MkHandsForm, mk_hands_form, MK, HANDS_FORM, GtkBox)

/* The choices are remembered in @settings, which has MK_HANDS_SCHEMA. A worksheet's form always
 * shows a sheet number. A class's has one only for the hands of a printed sheet, and otherwise
 * gives other hands each time it is read. */
GtkWidget *mk_hands_form_new (GSettings *settings, gboolean is_for_class);

/* Takes the target, the rules and the number of cards. */
void mk_hands_form_set_puzzle (MkHandsForm *self, const MkPuzzle *puzzle);

/* Fails with G_IO_ERROR_PENDING while a list is being read; "changed" then follows shortly. */
MkHandSource *mk_hands_form_read (MkHandsForm *self, GError **error);
