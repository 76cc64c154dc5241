/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/progress/player-button.h"

#include "gui/progress/avatar.h"
#include "gui/progress/player-panel.h"
#include "gui/widgets/widget-utils.h"
#include "wording/coaching.h"

#include <glib/gi18n.h>

#define MAX_NAME_CHARS 10

static void
show_player (GtkMenuButton *button, MkRoster *roster)
{
  const MkPlayer *player = mk_roster_get_current_player (roster);
  GtkWidget *face = gtk_menu_button_get_child (button);
  g_autofree char *name = NULL;
  g_autofree char *spoken = NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (button), player != NULL);
  if (player == NULL)
    return;
  name = mk_word_player (player);
  spoken = g_strdup_printf (_ ("Player: %s"), name);
  mk_avatar_show (gtk_widget_get_first_child (face), player);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (face)), name);
  mk_widget_set_accessible_name (button, spoken);
}

GtkWidget *
mk_player_button_new (MkRoster *roster)
{
  GtkWidget *button;
  GtkWidget *face;

  g_return_val_if_fail (MK_IS_ROSTER (roster), NULL);
  face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (face, "player-face");
  gtk_box_append (GTK_BOX (face), mk_avatar_new ());
  gtk_box_append (GTK_BOX (face),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                MAX_NAME_CHARS, "single-line-mode", TRUE, NULL));
  button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", face, "popover", mk_player_panel_new (roster),
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", _ ("Players"), NULL);
  gtk_widget_add_css_class (button, "chip");
  gtk_widget_add_css_class (button, "player");
  g_signal_connect_object (roster, "changed", G_CALLBACK (show_player), button, G_CONNECT_SWAPPED);
  show_player (GTK_MENU_BUTTON (button), roster);
  return button;
}
