/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps one file up to date from a worker thread. */
#pragma once

#include <glib-object.h>

#define MK_TYPE_AUTOSAVE (mk_autosave_get_type ())
G_DECLARE_FINAL_TYPE (MkAutosave, mk_autosave, MK, AUTOSAVE, GObject)

/* It emits "failed" (const char *message) for the first write that fails. */
MkAutosave *mk_autosave_new (const char *path);

/* Takes over @text, or removes the file for NULL. A text that is still waiting gives way to it. */
void mk_autosave_put (MkAutosave *self, char *text);

/* Blocks until the last text is on disk. */
void mk_autosave_flush (MkAutosave *self);
