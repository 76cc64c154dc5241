/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/worksheet-form.h"

#include "gui/model/puzzle-model.h"
#include "gui/widgets/number-field.h"
#include "gui/widgets/rules-panel.h"
#include "gui/widgets/widget-utils.h"
#include "gui/worksheet/printing.h"
#include "text/notation.h"
#include "wording/solving.h"

#include <glib/gi18n.h>

struct _MkWorksheetForm
{
  GtkBox parent_instance;

  GtkEntry *title;
  MkNumberField *count;
  GtkBox *level;
  MkNumberField *target;
  MkNumberField *max_card;
  GtkBox *paper;
  MkNumberField *seed;

  GActionMap *actions;
  MkPuzzleModel *model;
};

G_DEFINE_FINAL_TYPE (MkWorksheetForm, mk_worksheet_form, GTK_TYPE_BOX)

static guint changed_signal;

static void
emit_changed (MkWorksheetForm *self)
{
  if (self->model != NULL)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_puzzle_changed (MkWorksheetForm *self)
{
  g_autofree char *title = mk_notation_goal (mk_puzzle_model_get (self->model)->target);

  gtk_entry_set_placeholder_text (self->title, title);
  emit_changed (self);
}

static void
set_field (MkNumberField *field, gint64 lower, gint64 upper, gint64 value)
{
  g_object_set (field, "lower", lower, "upper", upper, "value", value, NULL);
}

static void
add_choice_action (MkWorksheetForm *self, const char *name, int value)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (name, G_VARIANT_TYPE_INT32, g_variant_new_int32 (value));

  g_signal_connect_object (action, "notify::state", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (self->actions, G_ACTION (action));
}

static int
get_choice (MkWorksheetForm *self, const char *name)
{
  g_autoptr (GVariant) state =
      g_action_get_state (g_action_map_lookup_action (self->actions, name));

  return g_variant_get_int32 (state);
}

void
mk_worksheet_form_fill (MkWorksheetForm *self, const MkPuzzle *puzzle)
{
  set_field (self->count, 1, MK_SHEET_MAX_COUNT, MK_SHEET_DEFAULT_COUNT);
  set_field (self->target, -MK_MAX_TARGET, MK_MAX_TARGET, puzzle->target);
  set_field (self->max_card, 1, MK_MAX_CARD, MK_KING);
  set_field (self->seed, 0, G_MAXUINT32, mk_deal_new_seed ());
  add_choice_action (self, "level", MK_WANT_SOLVABLE);
  add_choice_action (self, "paper", (int) mk_printing_get_local_paper ());

  self->model = mk_puzzle_model_new (puzzle);
  mk_puzzle_model_add_actions (self->model, self->actions);
  g_object_bind_property (self->target, "value", self->model, "target", G_BINDING_DEFAULT);
  g_signal_connect_object (self->model, "changed", G_CALLBACK (on_puzzle_changed), self,
                           G_CONNECT_SWAPPED);
  on_puzzle_changed (self);
}

gboolean
mk_worksheet_form_read (MkWorksheetForm *self, MkSheetOptions *options, GError **error)
{
  const MkPuzzle *puzzle = mk_puzzle_model_get (self->model);

  *options = (MkSheetOptions){
    .request = { .n_cards = puzzle->hand.n_cards,
                 .max_card = (int) mk_number_field_get_value (self->max_card),
                 .target = puzzle->target,
                 .rules = puzzle->rules,
                 .want = (MkWant) get_choice (self, "level"),
                 .seed = (guint32) mk_number_field_get_value (self->seed) },
    .count = (int) mk_number_field_get_value (self->count),
    .paper = (MkPaper) get_choice (self, "paper"),
  };
  return mk_sheet_options_set_title (options, gtk_editable_get_text (GTK_EDITABLE (self->title)),
                                     error);
}

static void
mk_worksheet_form_dispose (GObject *object)
{
  g_clear_object (&MK_WORKSHEET_FORM (object)->model);
  G_OBJECT_CLASS (mk_worksheet_form_parent_class)->dispose (object);
}

static void
mk_worksheet_form_class_init (MkWorksheetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_worksheet_form_dispose;

  changed_signal = g_signal_new ("changed", MK_TYPE_WORKSHEET_FORM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MK_TYPE_NUMBER_FIELD);
  g_type_ensure (MK_TYPE_RULES_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MK_TEMPLATE ("worksheet/worksheet-form"));
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetForm, title);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetForm, count);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetForm, level);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetForm, target);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetForm, max_card);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetForm, paper);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetForm, seed);
  gtk_widget_class_bind_template_callback (widget_class, emit_changed);
}

static void
mk_worksheet_form_init (MkWorksheetForm *self)
{
  self->actions = mk_widget_add_action_group (self, "puzzle");
  gtk_widget_init_template (GTK_WIDGET (self));
  mk_box_add_choice (self->level, C_ ("level", "Any"), "puzzle.level", MK_WANT_SOLVABLE);
  for (int level = 0; level < MK_N_LEVELS; level++)
    mk_box_add_choice (self->level, mk_word_level ((MkLevel) level), "puzzle.level", level);
  mk_box_add_choice (self->paper, _ ("A4"), "puzzle.paper", MK_PAPER_A4);
  mk_box_add_choice (self->paper, _ ("US Letter"), "puzzle.paper", MK_PAPER_LETTER);
}
