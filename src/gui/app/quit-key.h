/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ctrl+Q from anywhere. An application's own shortcuts do not reach into dialogs and popovers. */
#pragma once

#include <gtk/gtk.h>

#define MK_QUIT_KEY "<Control>q"

/* Gives the key to every window and popover that is shown from now on, GTK's own too. */
void mk_quit_key_install (GtkApplication *application);
