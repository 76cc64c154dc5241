/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The box for a teacher's list, its Paste and Open buttons, and what is known of its rows. Emits
 * "changed" when its hands may have. */
#pragma once

#include "game/dealing/hand-source.h"

#include <gtk/gtk.h>

#define MK_TYPE_LIST_EDITOR (mk_list_editor_get_type ())
G_DECLARE_FINAL_TYPE (MkListEditor, mk_list_editor, MK, LIST_EDITOR, GtkBox)

/* The hands get the target and rules of @puzzle. */
void mk_list_editor_set_puzzle (MkListEditor *self, const MkPuzzle *puzzle);

/* Fails with G_IO_ERROR_PENDING while the list is being read. */
MkHandSource *mk_list_editor_read (MkListEditor *self, GError **error);
