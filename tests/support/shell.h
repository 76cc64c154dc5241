/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Runs @script with sh, where $CLI and $APP are the two programs. Asserts its exit status, that
 * its standard output is @out, and that its standard error contains @err, or is empty for NULL. */
void shell_assert (const char *script, int status, const char *out, const char *err);

/* Returns the standard output of a @script that must succeed silently. */
char *shell_output (const char *script);
