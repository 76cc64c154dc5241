/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks for a file. This is the one use of GtkFileChooserNative, which GTK 4.10 deprecates. */
#pragma once

#include <gtk/gtk.h>

/* Has either a @path, or an @error for a file that is not on this computer. It is not called if the
 * user cancels, or once @owner has left its window. */
typedef void (*MkFileChosen) (gpointer owner, const char *path, const GError *error);

/* @owner is a widget in a window, or a window. These do nothing while it has a chooser open. */
void mk_file_chooser_open (gpointer owner, const char *title, MkFileChosen chosen);
/* @stem is any text. A name that is chosen without @extension, such as ".pdf", gets it. */
void mk_file_chooser_save (gpointer owner, const char *title, const char *stem,
                           const char *extension, MkFileChosen chosen);
