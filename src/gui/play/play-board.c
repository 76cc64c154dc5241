/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/play/play-board.h"

#include "gui/widgets/card-layout.h"
#include "gui/widgets/card.h"
#include "gui/widgets/widget-utils.h"
#include "text/notation.h"

#include <glib/gi18n.h>

static const struct
{
  MkOp op;
  const char *name;
  const char *keys;
} operators[] = {
  { MK_OP_ADD, N_ ("Add"), "plus|KP_Add|equal" },
  { MK_OP_SUBTRACT, N_ ("Subtract"), "minus|KP_Subtract" },
  { MK_OP_MULTIPLY, N_ ("Multiply"), "asterisk|KP_Multiply|x" },
  { MK_OP_DIVIDE, N_ ("Divide"), "slash|KP_Divide" },
};

struct _MkPlayBoard
{
  GtkBox parent_instance;

  GtkShortcutController *keys;
  GtkBox *places;
  GtkBox *operators;
  MkCard *cards[MK_MAX_CARDS];
  GtkWidget *op_buttons[G_N_ELEMENTS (operators)];
};

G_DEFINE_FINAL_TYPE (MkPlayBoard, mk_play_board, GTK_TYPE_BOX)

static void
show_slot (MkCard *card, const MkRound *round, int slot)
{
  const MkExpression *content =
      round != NULL && mk_board_has_card (&round->board, slot) ? &round->board.slots[slot] : NULL;
  g_autofree char *value =
      content != NULL ? mk_notation_value (mk_expression_get_value (content)) : NULL;
  /* Translators: a card's place on the table, and its value. */
  g_autofree char *name = content != NULL ? g_strdup_printf (_ ("Card %d: %s"), slot + 1, value)
                                          : g_strdup (_ ("Empty place"));

  if (content == NULL)
    mk_card_show_gap (card);
  else if (mk_expression_get_op (content) == MK_OP_NONE)
    mk_card_show_face (card, &round->deal.puzzle.hand, slot);
  else
    mk_card_show_result (card, content);
  mk_card_set_marked (card, content != NULL && slot == round->board.picked_slot);
  mk_widget_set_accessible_name (card, name);
  gtk_widget_set_sensitive (gtk_widget_get_parent (GTK_WIDGET (card)), content != NULL);
}

static void
show_slots (MkPlayBoard *self, const MkRound *round, int n_cards)
{
  for (int slot = 0; slot < MK_MAX_CARDS; slot++)
    {
      show_slot (self->cards[slot], round, slot);
      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->cards[slot])),
                              slot < n_cards);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->operators), round == NULL || !round->is_over);
  gtk_widget_set_sensitive (GTK_WIDGET (self->operators), round != NULL);
}

void
mk_play_board_show (MkPlayBoard *self, const MkRound *round)
{
  const MkPuzzle *puzzle = &round->deal.puzzle;

  show_slots (self, round, puzzle->hand.n_cards);
  mk_widget_set_css_class (GTK_WIDGET (self), "won",
                           round->is_over && round->outcome == MK_OUTCOME_WON);
  for (gsize i = 0; i < G_N_ELEMENTS (operators); i++)
    {
      gboolean is_picked = operators[i].op == round->board.picked_op;

      gtk_widget_set_visible (self->op_buttons[i],
                              mk_rules_allow (&puzzle->rules, operators[i].op));
      mk_widget_set_css_class (self->op_buttons[i], "gold", is_picked);
      gtk_accessible_update_state (GTK_ACCESSIBLE (self->op_buttons[i]),
                                   GTK_ACCESSIBLE_STATE_SELECTED, is_picked, -1);
    }
}

void
mk_play_board_clear (MkPlayBoard *self, int n_cards)
{
  show_slots (self, NULL, n_cards);
}

static void
connect_control (MkPlayBoard *self, gpointer button, const char *keys, const char *action,
                 int value)
{
  gtk_actionable_set_action_target (button, "i", value);
  gtk_actionable_set_action_name (button, action);
  gtk_shortcut_controller_add_shortcut (
      self->keys, gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys),
                                                   gtk_named_action_new (action), "i", value));
}

static void
build_place (MkPlayBoard *self, int slot)
{
  GtkWidget *place = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *digit = g_strdup_printf ("%d", slot + 1);
  g_autofree char *keys = g_strdup_printf ("%s|KP_%s", digit, digit);
  GtkWidget *keycap = g_object_new (GTK_TYPE_LABEL, "label", digit, "halign", GTK_ALIGN_CENTER,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  self->cards[slot] = mk_card_new ();
  connect_control (self, self->cards[slot], keys, "play.pick-slot", slot);
  gtk_widget_add_css_class (keycap, "key");
  gtk_box_append (GTK_BOX (place), GTK_WIDGET (self->cards[slot]));
  gtk_box_append (GTK_BOX (place), keycap);
  gtk_box_append (self->places, place);
}

static void
build_operator (MkPlayBoard *self, gsize index)
{
  GtkWidget *button = gtk_button_new ();

  gtk_button_set_child (GTK_BUTTON (button),
                        gtk_label_new (mk_operators[operators[index].op].sign));
  mk_widget_set_accessible_name (button, _ (operators[index].name));
  connect_control (self, button, operators[index].keys, "play.pick-op", (int) operators[index].op);
  gtk_widget_add_css_class (button, "chip");
  gtk_box_append (self->operators, button);
  self->op_buttons[index] = button;
}

static gboolean
mk_play_board_grab_focus (GtkWidget *widget)
{
  for (int slot = 0; slot < MK_MAX_CARDS; slot++)
    if (gtk_widget_grab_focus (GTK_WIDGET (MK_PLAY_BOARD (widget)->cards[slot])))
      return TRUE;
  return FALSE;
}

static void
mk_play_board_class_init (MkPlayBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mk_play_board_grab_focus;

  g_type_ensure (MK_TYPE_CARD_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("play/play-board"));
  gtk_widget_class_bind_template_child (widget_class, MkPlayBoard, keys);
  gtk_widget_class_bind_template_child (widget_class, MkPlayBoard, places);
  gtk_widget_class_bind_template_child (widget_class, MkPlayBoard, operators);
}

static void
mk_play_board_init (MkPlayBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int slot = 0; slot < MK_MAX_CARDS; slot++)
    build_place (self, slot);
  for (gsize i = 0; i < G_N_ELEMENTS (operators); i++)
    build_operator (self, i);
}
