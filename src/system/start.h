/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What both programs do first. */
#pragma once

#include <glib.h>

/* Takes the locale from the system, and the catalogues from @locale_dir. */
void mk_i18n_init (const char *locale_dir);

/* Returns the arguments. */
GStrv mk_start (const char *program, char **argv);
