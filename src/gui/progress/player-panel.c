/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/progress/player-panel.h"

#include "gui/progress/avatar.h"
#include "gui/widgets/announcer.h"
#include "gui/widgets/widget-utils.h"
#include "wording/coaching.h"

#include <glib/gi18n.h>

#define MAX_NAME_CHARS 18

struct _MkPlayerPanel
{
  GtkPopover parent_instance;

  GtkStack *steps;
  GtkBox *list;
  GtkLabel *name_title;
  GtkEntry *name;
  GtkButton *save;
  GtkLabel *question;
  GtkWidget *keep;

  MkRoster *roster;
  gboolean is_adding;
};

G_DEFINE_FINAL_TYPE (MkPlayerPanel, mk_player_panel, GTK_TYPE_POPOVER)

static GtkWidget *
new_row (const MkPlayer *player, gboolean is_current)
{
  g_autofree char *name = mk_word_player (player);
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *avatar = mk_avatar_new ();
  GtkWidget *row = g_object_new (GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, NULL);

  mk_avatar_show (avatar, player);
  gtk_widget_add_css_class (face, "player-face");
  gtk_box_append (GTK_BOX (face), avatar);
  gtk_box_append (GTK_BOX (face),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                "max-width-chars", MAX_NAME_CHARS, "single-line-mode", TRUE,
                                "xalign", 0.0, "hexpand", TRUE, NULL));
  if (is_current)
    {
      gtk_box_append (GTK_BOX (face), gtk_image_new_from_icon_name ("object-select-symbolic"));
      gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      _ ("Playing now"), -1);
    }
  mk_widget_set_accessible_name (row, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", player->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "players.choose");
  return row;
}

/* Returns the current player's row. */
static GtkWidget *
fill_list (MkPlayerPanel *self)
{
  GtkWidget *current = NULL;
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->list))) != NULL)
    gtk_box_remove (self->list, row);
  for (guint i = 0; i < mk_roster_count_players (self->roster); i++)
    {
      const MkPlayer *player = mk_roster_get_player (self->roster, i);
      const gboolean is_current = player == mk_roster_get_current_player (self->roster);

      row = new_row (player, is_current);
      gtk_box_append (self->list, row);
      if (is_current)
        current = row;
    }
  gtk_stack_set_visible_child_name (self->steps, "list");
  return current;
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (fill_list (MK_PLAYER_PANEL (widget)));
}

static void
finish (MkPlayerPanel *self)
{
  g_autofree char *name = mk_word_player (mk_roster_get_current_player (self->roster));
  g_autofree char *news = g_strdup_printf (_ ("%s is playing."), name);

  gtk_popover_popdown (GTK_POPOVER (self));
  mk_announce (self, news);
}

static void
choose (GtkWidget *widget, const char *action, GVariant *id)
{
  MkPlayerPanel *self = MK_PLAYER_PANEL (widget);

  mk_roster_choose (self->roster, g_variant_get_string (id, NULL));
  finish (self);
}

static void
ask_name (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkPlayerPanel *self = MK_PLAYER_PANEL (widget);

  self->is_adding = g_str_equal (action, "players.add");
  gtk_label_set_text (self->name_title,
                      self->is_adding ? _ ("What is your name?") : _ ("New name"));
  gtk_button_set_label (self->save, self->is_adding ? C_ ("a player", "Add") : _ ("Rename"));
  gtk_editable_set_text (GTK_EDITABLE (self->name),
                         self->is_adding ? "" : mk_roster_get_current_player (self->roster)->name);
  gtk_stack_set_visible_child_name (self->steps, "name");
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
take_name (MkPlayerPanel *self)
{
  const char *name = gtk_editable_get_text (GTK_EDITABLE (self->name));

  if (self->is_adding)
    mk_roster_choose (self->roster, mk_roster_add (self->roster, name));
  else
    mk_roster_rename (self->roster, mk_roster_get_current (self->roster), name);
  finish (self);
}

static void
ask_to_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkPlayerPanel *self = MK_PLAYER_PANEL (widget);
  g_autofree char *name = mk_word_player (mk_roster_get_current_player (self->roster));
  g_autofree char *question = g_strdup_printf (_ ("Remove %s?"), name);

  gtk_label_set_text (self->question, question);
  gtk_stack_set_visible_child_name (self->steps, "remove");
  gtk_widget_grab_focus (self->keep);
  mk_announce (self, question);
}

static void
remove_current (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkPlayerPanel *self = MK_PLAYER_PANEL (widget);

  mk_roster_remove (self->roster, mk_roster_get_current (self->roster));
  finish (self);
}

static void
mk_player_panel_show (GtkWidget *widget)
{
  GtkWidget *current = fill_list (MK_PLAYER_PANEL (widget));

  GTK_WIDGET_CLASS (mk_player_panel_parent_class)->show (widget);
  gtk_widget_grab_focus (current);
}

static void
mk_player_panel_finalize (GObject *object)
{
  g_object_unref (MK_PLAYER_PANEL (object)->roster);
  G_OBJECT_CLASS (mk_player_panel_parent_class)->finalize (object);
}

static void
mk_player_panel_class_init (MkPlayerPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_player_panel_finalize;
  widget_class->show = mk_player_panel_show;

  gtk_widget_class_install_action (widget_class, "players.choose", "s", choose);
  gtk_widget_class_install_action (widget_class, "players.add", NULL, ask_name);
  gtk_widget_class_install_action (widget_class, "players.rename", NULL, ask_name);
  gtk_widget_class_install_action (widget_class, "players.ask-to-remove", NULL, ask_to_remove);
  gtk_widget_class_install_action (widget_class, "players.remove", NULL, remove_current);
  gtk_widget_class_install_action (widget_class, "players.back", NULL, go_back);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("progress/player-panel"));
  gtk_widget_class_bind_template_child (widget_class, MkPlayerPanel, steps);
  gtk_widget_class_bind_template_child (widget_class, MkPlayerPanel, list);
  gtk_widget_class_bind_template_child (widget_class, MkPlayerPanel, name_title);
  gtk_widget_class_bind_template_child (widget_class, MkPlayerPanel, name);
  gtk_widget_class_bind_template_child (widget_class, MkPlayerPanel, save);
  gtk_widget_class_bind_template_child (widget_class, MkPlayerPanel, question);
  gtk_widget_class_bind_template_child (widget_class, MkPlayerPanel, keep);
  gtk_widget_class_bind_template_callback (widget_class, take_name);
}

static void
mk_player_panel_init (MkPlayerPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mk_player_panel_new (MkRoster *roster)
{
  MkPlayerPanel *self;

  g_return_val_if_fail (MK_IS_ROSTER (roster), NULL);
  self = g_object_new (MK_TYPE_PLAYER_PANEL, NULL);
  self->roster = g_object_ref (roster);
  return GTK_WIDGET (self);
}
