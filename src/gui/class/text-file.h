/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The button that opens a list. For a file that is not UTF-8, it offers a choice of encodings. It
 * emits "read" (const char *text, const char *earlier), where @earlier is the same file's text in
 * the last encoding, or "". */
#pragma once

#include <gtk/gtk.h>

#define MK_TYPE_TEXT_FILE (mk_text_file_get_type ())
G_DECLARE_FINAL_TYPE (MkTextFile, mk_text_file, MK, TEXT_FILE, GtkButton)

/* The choice goes in @form. */
GtkWidget *mk_text_file_new (GtkWidget *form);

/* As the button does once a file is chosen. */
void mk_text_file_open (MkTextFile *self, const char *path);
