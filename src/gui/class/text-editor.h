/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Typed, pasted or opened text, beside the hands that it is read as. Nothing replaces what is
 * there. */
#pragma once

#include "game/dealing/set.h"
#include "gui/model/puzzle-model.h"

#include <gtk/gtk.h>

#define MK_TYPE_TEXT_EDITOR (mk_text_editor_get_type ())
G_DECLARE_FINAL_TYPE (MkTextEditor, mk_text_editor, MK, TEXT_EDITOR, GtkBox)

/* Makes the buffer for one, which may outlive it. */
GtkTextBuffer *mk_text_editor_new_draft (void);

/* @usual has the target and the rules of hands that name none. */
MkTextEditor *mk_text_editor_new (GtkTextBuffer *draft, MkPuzzleModel *usual);

/* Adds @text on lines of its own, as one step that can be undone. */
void mk_text_editor_append (MkTextEditor *self, const char *text);

/* Fails with G_IO_ERROR_PENDING until the text is read; "read" is emitted then. */
MkSet *mk_text_editor_read (MkTextEditor *self, GError **error);
