/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window that lists the keys. */
#pragma once

#include <gtk/gtk.h>

/* Those of the @page with that name, and those that work everywhere. */
void mk_shortcuts_show (GtkWindow *parent, const char *page);
