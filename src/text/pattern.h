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

const GRegex *mk_pattern_get (MkPattern *self);

/* Each @text is valid UTF-8. */

/* Where the first match ends, or NULL. */
const char *mk_pattern_match (MkPattern *self, const char *text);

/* Replaces every match in *@text, as g_regex_replace() does. */
void mk_pattern_replace (MkPattern *self, char **text, const char *replacement);
