/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/pattern.h"

const GRegex *
mk_pattern_get (MkPattern *self)
{
  if (g_once_init_enter (&self->regex))
    g_once_init_leave (&self->regex, g_regex_new (self->source, G_REGEX_CASELESS, 0, NULL));
  return self->regex;
}

const char *
mk_pattern_match (MkPattern *self, const char *text)
{
  g_autoptr (GMatchInfo) info = NULL;
  int end;

  if (!g_regex_match (mk_pattern_get (self), text, 0, &info)
      || !g_match_info_fetch_pos (info, 0, NULL, &end))
    return NULL;
  return text + end;
}

void
mk_pattern_replace (MkPattern *self, char **text, const char *replacement)
{
  char *replaced = g_regex_replace (mk_pattern_get (self), *text, -1, 0, replacement, 0, NULL);

  if (replaced == NULL)
    return;
  g_free (*text);
  *text = replaced;
}
