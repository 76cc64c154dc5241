/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/sheet-form.h"

#include "gui/model/settings.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/tab-group.h"
#include "gui/widgets/widget-utils.h"
#include "gui/worksheet/printing.h"

#include <glib/gi18n.h>

/* In settings, until a paper is chosen. */
#define LOCAL_PAPER (-1)

struct _MkSheetForm
{
  GtkGrid parent_instance;

  GtkEntry *title;
  GtkBox *layouts;
  GtkBox *versions;
  GtkBox *papers;
  GtkCheckButton *key;

  GActionMap *actions;
  GSettings *settings; /* once it is filled */
};

G_DEFINE_FINAL_TYPE (MkSheetForm, mk_sheet_form, GTK_TYPE_GRID)

static guint changed_signal;

gboolean
mk_sheet_form_read (MkSheetForm *self, MkSheetOptions *options, GError **error)
{
  g_return_val_if_fail (MK_IS_SHEET_FORM (self) && self->settings != NULL, FALSE);
  *options = (MkSheetOptions){
    .layout = (MkLayout) mk_choice_get (self->actions, "layout"),
    .n_versions = mk_choice_get (self->actions, "versions"),
    .has_key = gtk_check_button_get_active (self->key),
    .paper = (MkPaper) mk_choice_get (self->actions, "paper"),
  };
  return mk_sheet_options_set_title (options, gtk_editable_get_text (GTK_EDITABLE (self->title)),
                                     error);
}

static void
on_changed (MkSheetForm *self)
{
  if (self->settings == NULL)
    return;
  mk_settings_store_enum (self->settings, "layout", mk_choice_get (self->actions, "layout"));
  mk_settings_store (self->settings, "versions",
                     g_variant_new_int32 (mk_choice_get (self->actions, "versions")));
  mk_settings_store (self->settings, "answer-key",
                     g_variant_new_boolean (gtk_check_button_get_active (self->key)));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_paper_chosen (MkSheetForm *self)
{
  mk_settings_store_enum (self->settings, "paper", mk_choice_get (self->actions, "paper"));
  on_changed (self);
}

void
mk_sheet_form_fill (MkSheetForm *self, GSettings *settings, const char *title)
{
  int paper;

  g_return_if_fail (MK_IS_SHEET_FORM (self) && self->settings == NULL && title != NULL);
  paper = g_settings_get_enum (settings, "paper");
  mk_choice_add (self->actions, "layout", g_settings_get_enum (settings, "layout"),
                 G_CALLBACK (on_changed), self);
  mk_choice_add (self->actions, "versions", g_settings_get_int (settings, "versions"),
                 G_CALLBACK (on_changed), self);
  mk_choice_add (self->actions, "paper",
                 paper == LOCAL_PAPER ? (int) mk_printing_get_local_paper () : paper,
                 G_CALLBACK (on_paper_chosen), self);
  gtk_check_button_set_active (self->key, g_settings_get_boolean (settings, "answer-key"));
  gtk_editable_set_text (GTK_EDITABLE (self->title), title);
  self->settings = g_object_ref (settings);
}

void
mk_sheet_form_set_usual_title (MkSheetForm *self, const char *title)
{
  g_return_if_fail (MK_IS_SHEET_FORM (self));
  gtk_entry_set_placeholder_text (self->title, title);
}

static void
mk_sheet_form_dispose (GObject *object)
{
  g_clear_object (&MK_SHEET_FORM (object)->settings);
  G_OBJECT_CLASS (mk_sheet_form_parent_class)->dispose (object);
}

static void
mk_sheet_form_class_init (MkSheetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_sheet_form_dispose;

  changed_signal = g_signal_new ("changed", MK_TYPE_SHEET_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (MK_TYPE_TAB_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("worksheet/sheet-form"));
  gtk_widget_class_bind_template_child (widget_class, MkSheetForm, title);
  gtk_widget_class_bind_template_child (widget_class, MkSheetForm, layouts);
  gtk_widget_class_bind_template_child (widget_class, MkSheetForm, versions);
  gtk_widget_class_bind_template_child (widget_class, MkSheetForm, papers);
  gtk_widget_class_bind_template_child (widget_class, MkSheetForm, key);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
mk_sheet_form_init (MkSheetForm *self)
{
  self->actions = mk_widget_add_action_group (self, "look");
  gtk_widget_init_template (GTK_WIDGET (self));
  mk_box_add_choice (self->layouts, C_ ("layout", "Cards"), "look.layout", MK_LAYOUT_CARDS);
  mk_box_add_choice (self->layouts, C_ ("layout", "Steps"), "look.layout", MK_LAYOUT_STEPS);
  mk_box_add_choice (self->layouts, C_ ("layout", "Compact"), "look.layout", MK_LAYOUT_COMPACT);
  mk_box_add_choice (self->versions, C_ ("versions", "One"), "look.versions", 1);
  for (int count = 2; count <= MK_SHEET_MAX_VERSIONS; count++)
    {
      g_autofree char *letters = g_strdup_printf ("A–%c", 'A' + count - 1);

      mk_box_add_choice (self->versions, letters, "look.versions", count);
    }
  mk_box_add_choice (self->papers, _ ("A4"), "look.paper", MK_PAPER_A4);
  mk_box_add_choice (self->papers, _ ("US Letter"), "look.paper", MK_PAPER_LETTER);
}
