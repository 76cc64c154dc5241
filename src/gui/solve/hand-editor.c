/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/solve/hand-editor.h"

#include "gui/widgets/card-layout.h"
#include "gui/widgets/card.h"
#include "gui/widgets/number-field.h"
#include "gui/widgets/widget-utils.h"
#include "text/hand-parser.h"

#include <glib/gi18n.h>

typedef struct
{
  MkHandEditor *editor;
  int index;
  GtkWidget *box;
  MkCard *card;
  MkNumberField *field;
} Place;

struct _MkHandEditor
{
  GtkBox parent_instance;

  GtkBox *places;
  GtkBox *ranks;

  MkPuzzleModel *model;
  Place place[MK_MAX_CARDS]; /* each is built when it is first needed */
  int marked;
};

G_DEFINE_FINAL_TYPE (MkHandEditor, mk_hand_editor, GTK_TYPE_BOX)

static const MkHand *
get_hand (MkHandEditor *self)
{
  return &mk_puzzle_model_get (self->model)->hand;
}

static void
mark (MkHandEditor *self, int index)
{
  self->marked = index < get_hand (self)->n_cards ? index : 0;
  for (int i = 0; i < get_hand (self)->n_cards; i++)
    mk_card_set_marked (self->place[i].card, i == self->marked);
}

static void
set_card (MkHandEditor *self, int index, int value)
{
  MkHand hand = *get_hand (self);

  hand.cards[index] = value;
  mk_puzzle_model_set_hand (self->model, &hand);
}

static void
set_marked_card (MkHandEditor *self, int value)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->places)) != NULL;

  set_card (self, self->marked, value);
  mark (self, self->marked + 1);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self->place[self->marked].card));
}

void
mk_hand_editor_set_hand (MkHandEditor *self, const MkHand *hand)
{
  mk_puzzle_model_set_hand (self->model, hand);
  mark (self, 0);
}

static void
take_text (Place *place, const char *text)
{
  g_autoptr (GError) error = NULL;
  MkHand hand;

  if (mk_hand_parse (text, -1, get_hand (place->editor)->n_cards, &hand, &error))
    mk_hand_editor_set_hand (place->editor, &hand);
  else
    mk_number_field_complain (place->field, error->message);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MkHandEditor) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  Place *place = &self->place[self->marked];

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (text != NULL)
    take_text (place, text);
  else
    mk_number_field_complain (place->field, _ ("There is no text to paste."));
}

void
mk_hand_editor_paste (MkHandEditor *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                 on_clipboard_read, g_object_ref (self));
}

static void
on_place_chosen (Place *place)
{
  mark (place->editor, place->index);
}

static void
on_field_changed (Place *place)
{
  set_card (place->editor, place->index, (int) mk_number_field_get_value (place->field));
}

static void
build_place (MkHandEditor *self, int index)
{
  Place *place = &self->place[index];
  g_autofree char *field_name = g_strdup_printf (_ ("Card %d"), index + 1);
  g_autofree char *card_name = g_strdup_printf (_ ("Mark card %d"), index + 1);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  *place = (Place){ self, index, gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), mk_card_new (),
                    mk_number_field_new_for_card (field_name) };
  mk_widget_set_accessible_name (place->card, card_name);
  gtk_box_append (GTK_BOX (place->box), GTK_WIDGET (place->card));
  gtk_box_append (GTK_BOX (place->box), GTK_WIDGET (place->field));
  gtk_widget_add_controller (place->box, focus);
  gtk_box_append (self->places, place->box);

  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_place_chosen), place);
  g_signal_connect_swapped (place->card, "clicked", G_CALLBACK (on_place_chosen), place);
  g_signal_connect_swapped (place->field, "notify::value", G_CALLBACK (on_field_changed), place);
  g_signal_connect_swapped (place->field, "text-pasted", G_CALLBACK (take_text), place);
}

static void
show_hand (MkHandEditor *self)
{
  const MkHand *hand = get_hand (self);

  for (int i = 0; i < hand->n_cards; i++)
    if (self->place[i].box == NULL)
      build_place (self, i);
  for (int i = 0; i < MK_MAX_CARDS && self->place[i].box != NULL; i++)
    {
      gtk_widget_set_visible (self->place[i].box, i < hand->n_cards);
      if (i < hand->n_cards)
        {
          mk_card_show_face (self->place[i].card, hand, i);
          mk_number_field_set_value (self->place[i].field, hand->cards[i]);
        }
    }
  mark (self, self->marked);
}

void
mk_hand_editor_bind (MkHandEditor *self, MkPuzzleModel *model)
{
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (show_hand), self, G_CONNECT_SWAPPED);
  show_hand (self);
}

/* Outside the spinners, a key does what the strip does. */
static gboolean
on_key_pressed (MkHandEditor *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  gunichar character = gdk_keyval_to_unicode (keyval);
  int digit = g_unichar_digit_value (character);
  int value = digit < 0 ? mk_typed_card_letter (character) : digit;

  if (digit == 0)
    value = 10;
  if (value == 0 || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  set_marked_card (self, value);
  return GDK_EVENT_STOP;
}

static void
on_rank_chosen (GtkWidget *widget, const char *action, GVariant *rank)
{
  set_marked_card (MK_HAND_EDITOR (widget), g_variant_get_int32 (rank));
}

static gboolean
mk_hand_editor_grab_focus (GtkWidget *widget)
{
  MkHandEditor *self = MK_HAND_EDITOR (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->place[self->marked].card));
}

static void
mk_hand_editor_finalize (GObject *object)
{
  g_clear_object (&MK_HAND_EDITOR (object)->model);
  G_OBJECT_CLASS (mk_hand_editor_parent_class)->finalize (object);
}

static void
mk_hand_editor_class_init (MkHandEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_hand_editor_finalize;
  widget_class->grab_focus = mk_hand_editor_grab_focus;

  g_type_ensure (MK_TYPE_CARD_LAYOUT);
  gtk_widget_class_install_action (widget_class, "hand.set-rank", "i", on_rank_chosen);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("solve/hand-editor"));
  gtk_widget_class_bind_template_child (widget_class, MkHandEditor, places);
  gtk_widget_class_bind_template_child (widget_class, MkHandEditor, ranks);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
mk_hand_editor_init (MkHandEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int rank = 1; rank <= MK_KING; rank++)
    gtk_box_append (self->ranks,
                    g_object_new (GTK_TYPE_BUTTON, "label", mk_card_rank (rank), "focus-on-click",
                                  FALSE, "action-target", g_variant_new_int32 (rank), "action-name",
                                  "hand.set-rank", NULL));
}
