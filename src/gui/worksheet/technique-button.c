/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/technique-button.h"

#include "gui/widgets/actions.h"
#include "gui/widgets/widget-utils.h"
#include "wording/solving.h"

#include <glib/gi18n.h>

struct _MkTechniqueButton
{
  GtkBox parent_instance;

  GtkMenuButton *button;
  GSimpleAction *action; /* its state names the technique shown */

  MkTechniques offered;
  gboolean with_any;
  char *choice;
};

G_DEFINE_FINAL_TYPE (MkTechniqueButton, mk_technique_button, GTK_TYPE_BOX)

static guint changed_signal;

MkTechnique
mk_technique_button_get (MkTechniqueButton *self)
{
  MkTechnique chosen;

  g_return_val_if_fail (MK_IS_TECHNIQUE_BUTTON (self), (MkTechnique){ 0 });
  if (mk_technique_parse (self->choice, &chosen) && mk_techniques_contain (&self->offered, chosen))
    return chosen;
  return self->with_any || self->offered.count == 0 ? (MkTechnique){ 0 } : self->offered.at[0];
}

static char *
word (MkTechnique technique)
{
  return technique.kind != MK_TECHNIQUE_NONE ? mk_word_technique (technique)
                                             : g_strdup (_ ("Any technique"));
}

static void
show (MkTechniqueButton *self)
{
  const MkTechnique technique = mk_technique_button_get (self);
  g_autofree char *label = word (technique);
  g_autofree char *name = g_strdup_printf (_ ("Technique: %s"), label);

  gtk_menu_button_set_label (self->button, label);
  mk_widget_set_accessible_name (self->button, name);
  g_simple_action_set_state (self->action,
                             g_variant_new_take_string (mk_technique_name (technique)));
}

static void
add_item (GMenu *menu, MkTechnique technique)
{
  g_autofree char *label = word (technique);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (
      item, "technique.choose", g_variant_new_take_string (mk_technique_name (technique)));
  g_menu_append_item (menu, item);
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  MkTechniqueButton *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (self->with_any || self->offered.count == 0)
    add_item (menu, (MkTechnique){ 0 });
  for (int i = 0; i < self->offered.count; i++)
    add_item (menu, self->offered.at[i]);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  gtk_popover_set_has_arrow (gtk_menu_button_get_popover (button), FALSE);
  mk_widget_set_accessible_name (gtk_menu_button_get_popover (button), _ ("Technique"));
}

void
mk_technique_button_offer (MkTechniqueButton *self, const MkPuzzle *puzzle, gboolean with_any)
{
  g_return_if_fail (MK_IS_TECHNIQUE_BUTTON (self) && puzzle != NULL);
  self->offered = mk_techniques_for (puzzle->target, &puzzle->rules);
  self->with_any = with_any;
  show (self);
}

const char *
mk_technique_button_get_choice (MkTechniqueButton *self)
{
  g_return_val_if_fail (MK_IS_TECHNIQUE_BUTTON (self), NULL);
  return self->choice;
}

void
mk_technique_button_set_choice (MkTechniqueButton *self, const char *name)
{
  g_return_if_fail (MK_IS_TECHNIQUE_BUTTON (self) && name != NULL);
  g_free (self->choice);
  self->choice = g_strdup (name);
  show (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_chosen (MkTechniqueButton *self, GVariant *name)
{
  mk_technique_button_set_choice (self, g_variant_get_string (name, NULL));
}

static void
mk_technique_button_finalize (GObject *object)
{
  g_free (MK_TECHNIQUE_BUTTON (object)->choice);
  g_object_unref (MK_TECHNIQUE_BUTTON (object)->action);
  G_OBJECT_CLASS (mk_technique_button_parent_class)->finalize (object);
}

static void
mk_technique_button_class_init (MkTechniqueButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_technique_button_finalize;
  changed_signal = g_signal_new ("changed", MK_TYPE_TECHNIQUE_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

/* Not a GtkDropDown, whose rows have no names for a screen reader on GTK 4.8. */
static void
mk_technique_button_init (MkTechniqueButton *self)
{
  self->choice = g_strdup ("");
  self->action =
      g_simple_action_new_stateful ("choose", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_signal_connect_object (self->action, "change-state", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (mk_widget_add_action_group (self, "technique"), G_ACTION (self->action));

  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "hexpand", TRUE, NULL);
  gtk_menu_button_set_create_popup_func (self->button, fill_menu, self, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->button));
}
