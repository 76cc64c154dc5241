/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Esc leaves full screen, and does nothing else until it has been let go. */
#pragma once

#include <gtk/gtk.h>

void mk_full_screen_add_escape (GtkWindow *window);
