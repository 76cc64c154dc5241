/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that differs in the window between systems, and between versions of GTK. */
#pragma once

#include <gtk/gtk.h>

/* Starts GTK. Returns FALSE if there is no display. */
gboolean mk_platform_start (void);

/* For each window, once. */
void mk_platform_adopt_window (GtkWindow *window);

/* Without the wish, the user's own GTK settings decide. */
void mk_platform_prefer_dark (gboolean is_wished);

/* Once GTK has started. Takes up what GTK does not read of Windows' own settings. */
void mk_platform_follow_system (void);

/* Minimised, or out of sight on a desktop that says only that. */
gboolean mk_platform_is_hidden (GdkToplevel *toplevel);

/* Returns FALSE where GTK cannot announce. */
gboolean mk_platform_announce (GtkRoot *root, const char *text);

/* Plays a WAV resource, for as long as @owner lives, or nothing where there is no way to. */
void mk_platform_play (gpointer owner, const char *resource);

/* Keeps the screen from blanking. */
void mk_platform_keep_awake (GtkWindow *window, gboolean is_wished, const char *reason);
