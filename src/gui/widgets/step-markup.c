/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/step-markup.h"

#include "text/notation.h"

char *
mk_markup_steps (const MkExplanation *explanation, int n_steps, const char *separator)
{
  g_auto (GStrv) steps = mk_notation_steps (&explanation->sum, MK_POWERS_RAISED);
  GString *markup = g_string_new (NULL);

  for (int i = 0; i < n_steps && steps[i] != NULL; i++)
    g_string_append_printf (
        markup, "%s<span allow_breaks='false'%s>%s</span>", i > 0 ? separator : "",
        i == explanation->key_step ? " weight='bold' background='#ffd45e' foreground='#1c212e'"
                                   : "",
        steps[i]);
  return g_string_free (markup, FALSE);
}
