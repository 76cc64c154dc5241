/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells options from the hands and answers that look like them. */
#pragma once

#include <glib.h>

/* Sets a G_OPTION_ERROR, and returns FALSE. */
gboolean mk_option_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Parses @argv, and returns the arguments that are not options. A negative card such as -3 or -Q is
 * one, and so is an answer that starts with a minus. A value may be joined to -t, -n or -f. */
GStrv mk_options_parse (GOptionContext *context, char **argv, GError **error);
