/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A regular expression that ignores case, and is compiled once, when it is first used. */
#pragma once

#include <glib.h>

/* Keep it in a static variable, with @regex left NULL. Any thread may use it. */
typedef struct
{
  const char *source;
  GRegex *regex;
} MkPattern;

/* Where the first match in @text ends, or NULL. @text is valid UTF-8. */
const char *mk_pattern_match (MkPattern *self, const char *text);
