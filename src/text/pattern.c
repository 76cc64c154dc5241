/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/pattern.h"

const char *
mk_pattern_match (MkPattern *self, const char *text)
{
  g_autoptr (GMatchInfo) info = NULL;
  int end;

  if (g_once_init_enter (&self->regex))
    g_once_init_leave (&self->regex, g_regex_new (self->source, G_REGEX_CASELESS, 0, NULL));
  if (!g_regex_match (self->regex, text, 0, &info) || !g_match_info_fetch_pos (info, 0, NULL, &end))
    return NULL;
  return text + end;
}
