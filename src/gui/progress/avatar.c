/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/progress/avatar.h"

/* As many as progress.css has. */
#define N_COLOURS 6

GtkWidget *
mk_avatar_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       "valign", GTK_ALIGN_CENTER, "halign", GTK_ALIGN_CENTER, NULL);
}

/* Chinese brothers and sisters share their first character, so theirs is the last. The number
 * stands in for a name with no letter or digit. */
static char *
initial_of (const MkPlayer *player)
{
  gunichar initial = 0;

  for (const char *at = player->name; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      if (g_unichar_get_script (character) == G_UNICODE_SCRIPT_HAN
          || (initial == 0 && g_unichar_isalnum (character)))
        initial = g_unichar_totitle (character);
    }
  return initial != 0 ? g_ucs4_to_utf8 (&initial, 1, NULL, NULL, NULL)
                      : g_strdup_printf ("%d", player->number % 100);
}

void
mk_avatar_show (GtkWidget *avatar, const MkPlayer *player)
{
  g_autofree char *initial = NULL;
  g_autofree char *colour = NULL;

  g_return_if_fail (GTK_IS_LABEL (avatar) && player != NULL);
  initial = initial_of (player);
  colour = g_strdup_printf ("colour-%d", player->number % N_COLOURS);
  gtk_label_set_text (GTK_LABEL (avatar), initial);
  gtk_widget_set_css_classes (avatar, (const char *[]){ "avatar", colour, NULL });
}
