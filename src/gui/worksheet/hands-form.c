/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/hands-form.h"

#include "gui/model/puzzle-model.h"
#include "gui/model/settings.h"
#include "gui/widgets/actions.h"
#include "gui/widgets/number-field.h"
#include "gui/widgets/rules-panel.h"
#include "gui/widgets/tab-group.h"
#include "gui/widgets/widget-utils.h"
#include "gui/worksheet/list-editor.h"
#include "gui/worksheet/technique-button.h"
#include "print/sheet-words.h"
#include "wording/solving.h"

#include <glib/gi18n.h>

#define HANDS_IN_A_LESSON 10

/* The values are stored in settings. */
typedef enum
{
  SOURCE_LEVEL,
  SOURCE_TECHNIQUE,
  SOURCE_LIST,
  SOURCE_PRINTED_SHEET,
} Source;

struct _MkHandsForm
{
  GtkBox parent_instance;

  GtkBox *sources;
  MkListEditor *list;
  GtkWidget *footer_hint;
  GtkWidget *dealing;
  GtkBox *levels;
  MkTechniqueButton *technique;
  MkNumberField *count;
  GtkWidget *seed_row;
  MkNumberField *seed;
  GtkWidget *shuffle;
  GtkExpander *expander;
  GtkLabel *summary;
  GtkWidget *details;
  MkNumberField *target;
  MkNumberField *max_card;

  gboolean is_for_class;
  GActionMap *actions;
  MkPuzzleModel *model;
  GSettings *settings; /* once it is filled */
};

G_DEFINE_FINAL_TYPE (MkHandsForm, mk_hands_form, GTK_TYPE_BOX)

static guint changed_signal;

static Source
get_source (MkHandsForm *self)
{
  return (Source) mk_choice_get (self->actions, "source");
}

static int
get_number (MkNumberField *field)
{
  return (int) mk_number_field_get_value (field);
}

static gboolean
has_sheet_number (MkHandsForm *self)
{
  return !self->is_for_class || get_source (self) == SOURCE_PRINTED_SHEET;
}

static gboolean
check (MkNumberField *field, const char *name, GError **error)
{
  if (mk_number_field_is_good (field, error))
    return TRUE;
  /* Translators: the name of a field, before what is wrong with it. */
  g_prefix_error (error, C_ ("field", "%s: "), name);
  return FALSE;
}

static MkDealRequest
get_request (MkHandsForm *self)
{
  const MkPuzzle *puzzle = mk_puzzle_model_get (self->model);
  MkDealRequest request = {
    .n_cards = puzzle->hand.n_cards,
    .max_card = get_number (self->max_card),
    .target = puzzle->target,
    .rules = puzzle->rules,
    .want = MK_HAND_SOLVABLE,
    .seed = has_sheet_number (self) ? (guint32) mk_number_field_get_value (self->seed)
                                    : mk_deal_new_seed (),
  };

  if (get_source (self) != SOURCE_TECHNIQUE)
    request.want = (MkHandKind) mk_choice_get (self->actions, "level");
  if (get_source (self) != SOURCE_LEVEL)
    request.technique = mk_technique_button_get (self->technique);
  return request;
}

MkHandSource *
mk_hands_form_read (MkHandsForm *self, GError **error)
{
  MkDealRequest request;

  g_return_val_if_fail (MK_IS_HANDS_FORM (self), NULL);
  if (!check (self->target, _ ("Target"), error))
    return NULL;
  if (get_source (self) == SOURCE_LIST)
    return mk_list_editor_read (self->list, error);
  if (!check (self->count, _ ("Puzzles"), error)
      || !check (self->max_card, _ ("Highest card"), error)
      || (has_sheet_number (self) && !check (self->seed, _ ("Sheet number"), error)))
    return NULL;
  request = get_request (self);
  return mk_hand_source_new_dealt (&request, get_number (self->count));
}

/* What the closed expander hides, where that is not the classic game. */
static char *
word_details (MkHandsForm *self)
{
  MkPuzzle puzzle = *mk_puzzle_model_get (self->model);
  int max_card = get_number (self->max_card);

  if (get_source (self) == SOURCE_LIST)
    {
      puzzle.hand.n_cards = MK_DEFAULT_CARDS;
      puzzle.rules.negatives = FALSE;
      max_card = MK_KING;
    }
  return mk_sheet_word_unusual (&puzzle, max_card);
}

static void
show_what_applies (MkHandsForm *self)
{
  const Source source = get_source (self);
  const gboolean is_printed = source == SOURCE_PRINTED_SHEET;
  const gboolean is_open = is_printed || gtk_expander_get_expanded (self->expander);
  g_autofree char *details = word_details (self);

  gtk_widget_set_visible (GTK_WIDGET (self->list), source == SOURCE_LIST);
  gtk_widget_set_visible (self->dealing, source != SOURCE_LIST);
  gtk_widget_set_visible (GTK_WIDGET (self->max_card), source != SOURCE_LIST);
  gtk_widget_set_visible (GTK_WIDGET (self->levels), source != SOURCE_TECHNIQUE);
  gtk_widget_set_visible (GTK_WIDGET (self->technique), source != SOURCE_LEVEL);
  gtk_widget_set_visible (self->seed_row, has_sheet_number (self));
  gtk_widget_set_visible (self->footer_hint, is_printed);
  gtk_widget_set_visible (GTK_WIDGET (self->expander), !is_printed);
  gtk_widget_set_visible (self->details, is_open);
  mk_label_show_text (self->summary, is_open ? NULL : details);
  mk_technique_button_offer (self->technique, mk_puzzle_model_get (self->model), is_printed);
}

static void
store (MkHandsForm *self)
{
  GSettings *settings = self->settings;

  mk_settings_save_puzzle (settings, mk_puzzle_model_get (self->model));
  mk_settings_store_enum (settings, "source", (int) get_source (self));
  mk_settings_store_enum (settings, "level", mk_choice_get (self->actions, "level"));
  mk_settings_store (settings, "technique",
                     g_variant_new_string (mk_technique_button_get_choice (self->technique)));
  mk_settings_store (settings, "count", g_variant_new_int32 (get_number (self->count)));
  mk_settings_store (settings, "highest-card", g_variant_new_int32 (get_number (self->max_card)));
  if (self->is_for_class)
    mk_settings_store (settings, "sheet-number",
                       g_variant_new_uint32 ((guint32) mk_number_field_get_value (self->seed)));
}

static void
update (MkHandsForm *self)
{
  show_what_applies (self);
  if (get_source (self) == SOURCE_LIST)
    mk_list_editor_set_puzzle (self->list, mk_puzzle_model_get (self->model));
}

static void
on_changed (MkHandsForm *self)
{
  if (self->settings == NULL)
    return;
  update (self);
  store (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
shuffle_seed (MkHandsForm *self)
{
  mk_number_field_set_value (self->seed, mk_deal_new_seed ());
}

void
mk_hands_form_set_puzzle (MkHandsForm *self, const MkPuzzle *puzzle)
{
  g_return_if_fail (MK_IS_HANDS_FORM (self) && puzzle != NULL);
  mk_puzzle_model_set (self->model, puzzle);
  mk_number_field_set_value (self->target, puzzle->target);
}

static void
set_field (MkNumberField *field, gint64 lower, gint64 upper, gint64 value)
{
  g_object_set (field, "lower", lower, "upper", upper, "value", value, NULL);
}

static void
fill (MkHandsForm *self, GSettings *settings)
{
  const MkPuzzle puzzle = mk_settings_load_puzzle (settings);
  const int usual_count = self->is_for_class ? HANDS_IN_A_LESSON : MK_SHEET_DEFAULT_COUNT;
  const int count = g_settings_get_int (settings, "count");
  const int source = g_settings_get_enum (settings, "source");
  g_autofree char *technique = g_settings_get_string (settings, "technique");

  set_field (self->count, 1, MK_MAX_HANDS, count > 0 ? count : usual_count);
  set_field (self->target, -MK_MAX_TARGET, MK_MAX_TARGET, puzzle.target);
  set_field (self->max_card, 1, MK_MAX_CARD, g_settings_get_int (settings, "highest-card"));
  set_field (self->seed, 0, G_MAXUINT32,
             self->is_for_class ? g_settings_get_uint (settings, "sheet-number")
                                : mk_deal_new_seed ());
  mk_technique_button_set_choice (self->technique, technique);
  mk_choice_add (self->actions, "source",
                 self->is_for_class || source != SOURCE_PRINTED_SHEET ? source : SOURCE_LEVEL,
                 G_CALLBACK (on_changed), self);
  mk_choice_add (self->actions, "level", g_settings_get_enum (settings, "level"),
                 G_CALLBACK (on_changed), self);

  self->model = mk_puzzle_model_new (&puzzle);
  mk_puzzle_model_add_actions (self->model, self->actions);
  g_object_bind_property (self->target, "value", self->model, "target", G_BINDING_DEFAULT);
  g_signal_connect_object (self->model, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  update (self);
  self->settings = g_object_ref (settings);
}

GtkWidget *
mk_hands_form_new (GSettings *settings, gboolean is_for_class)
{
  MkHandsForm *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);
  self = g_object_new (MK_TYPE_HANDS_FORM, NULL);
  self->is_for_class = is_for_class;
  if (is_for_class)
    mk_box_add_choice (self->sources, _ ("Printed Sheet"), "puzzle.source", SOURCE_PRINTED_SHEET);
  gtk_widget_set_visible (self->shuffle, !is_for_class);
  fill (self, settings);
  return GTK_WIDGET (self);
}

static void
mk_hands_form_dispose (GObject *object)
{
  g_clear_object (&MK_HANDS_FORM (object)->settings);
  g_clear_object (&MK_HANDS_FORM (object)->model);
  G_OBJECT_CLASS (mk_hands_form_parent_class)->dispose (object);
}

static void
mk_hands_form_class_init (MkHandsFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_hands_form_dispose;

  changed_signal = g_signal_new ("changed", MK_TYPE_HANDS_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (MK_TYPE_LIST_EDITOR);
  g_type_ensure (MK_TYPE_NUMBER_FIELD);
  g_type_ensure (MK_TYPE_RULES_PANEL);
  g_type_ensure (MK_TYPE_TAB_GROUP);
  g_type_ensure (MK_TYPE_TECHNIQUE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("worksheet/hands-form"));
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, sources);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, list);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, footer_hint);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, dealing);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, levels);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, technique);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, count);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, seed_row);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, seed);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, shuffle);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, expander);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, summary);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, details);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, target);
  gtk_widget_class_bind_template_child (widget_class, MkHandsForm, max_card);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_what_applies);
  gtk_widget_class_bind_template_callback (widget_class, shuffle_seed);
}

static void
mk_hands_form_init (MkHandsForm *self)
{
  self->actions = mk_widget_add_action_group (self, "puzzle");
  gtk_widget_init_template (GTK_WIDGET (self));
  mk_box_add_choice (self->sources, C_ ("hands from", "Level"), "puzzle.source", SOURCE_LEVEL);
  mk_box_add_choice (self->sources, C_ ("hands from", "Technique"), "puzzle.source",
                     SOURCE_TECHNIQUE);
  mk_box_add_choice (self->sources, _ ("My List"), "puzzle.source", SOURCE_LIST);
  mk_box_add_choice (self->levels, C_ ("level", "Any"), "puzzle.level", MK_HAND_SOLVABLE);
  for (int level = 0; level < MK_N_LEVELS; level++)
    mk_box_add_choice (self->levels, mk_word_level ((MkLevel) level), "puzzle.level", level);
}
