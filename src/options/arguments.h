/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells options from the hands and answers that look like them. */
#pragma once

#include <glib.h>

/* Parses @argv, and returns the arguments that are not options. A negative card such as -3 or -Q is
 * one, and so is an answer that starts with a minus. A value may be joined to -t, -n or -f. */
GStrv mk_options_parse (GOptionContext *context, char **argv, GError **error);
