/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/model/puzzle-model.h"

#include "text/notation.h"

#include <glib/gi18n.h>

struct _MkPuzzleModel
{
  GObject parent_instance;

  MkPuzzle puzzle;
};

G_DEFINE_FINAL_TYPE (MkPuzzleModel, mk_puzzle_model, G_TYPE_OBJECT)

enum
{
  PROP_TARGET = 1,
  PROP_N_CARDS,
  PROP_OPS,
  PROP_WHOLE,
  PROP_ANY_CARDS,
  PROP_HOUSE_RULES,
  PROP_HAS_HOUSE_RULES,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

MkPuzzleModel *
mk_puzzle_model_new (const MkPuzzle *puzzle)
{
  MkPuzzleModel *self = g_object_new (MK_TYPE_PUZZLE_MODEL, NULL);

  self->puzzle = *puzzle;
  return self;
}

const MkPuzzle *
mk_puzzle_model_get (MkPuzzleModel *self)
{
  return &self->puzzle;
}

void
mk_puzzle_model_set (MkPuzzleModel *self, const MkPuzzle *puzzle)
{
  const MkPuzzle old = self->puzzle;
  const gboolean rules_changed =
      old.hand.n_cards != puzzle->hand.n_cards || !mk_rules_equal (&old.rules, &puzzle->rules);

  g_return_if_fail (mk_hand_is_valid (&puzzle->hand));
  if (mk_puzzle_equal (&old, puzzle))
    return;
  self->puzzle = *puzzle;
  for (int id = PROP_TARGET; id < N_PROPS; id++)
    if (id == PROP_TARGET ? old.target != puzzle->target : rules_changed)
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_signal_emit (self, changed_signal, 0);
}

void
mk_puzzle_model_set_hand (MkPuzzleModel *self, const MkHand *hand)
{
  MkPuzzle puzzle = self->puzzle;

  puzzle.hand = *hand;
  mk_puzzle_model_set (self, &puzzle);
}

static void
reset_rules (MkPuzzleModel *self)
{
  MkPuzzle puzzle = { self->puzzle.hand, self->puzzle.target, { 0 } };

  mk_hand_resize (&puzzle.hand, MK_DEFAULT_CARDS);
  mk_puzzle_model_set (self, &puzzle);
}

void
mk_puzzle_model_add_actions (MkPuzzleModel *self, GActionMap *actions)
{
  g_autoptr (GSimpleAction) reset = g_simple_action_new ("reset-rules", NULL);

  for (int id = PROP_N_CARDS; id <= PROP_ANY_CARDS; id++)
    {
      const char *name = g_param_spec_get_name (properties[id]);
      g_autoptr (GPropertyAction) action = g_property_action_new (name, self, name);

      g_action_map_add_action (actions, G_ACTION (action));
    }
  g_signal_connect_object (reset, "activate", G_CALLBACK (reset_rules), self, G_CONNECT_SWAPPED);
  g_object_bind_property (self, "has-house-rules", reset, "enabled", G_BINDING_SYNC_CREATE);
  g_action_map_add_action (actions, G_ACTION (reset));
}

/* A list of what differs from the classic game, or "". */
static char *
describe_house_rules (const MkPuzzle *puzzle)
{
  int n_cards = puzzle->hand.n_cards;
  g_autofree char *cards =
      g_strdup_printf (ngettext ("%d card", "%d cards", (gulong) n_cards), n_cards);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) rules = NULL;

  if (n_cards != MK_DEFAULT_CARDS)
    g_strv_builder_add (builder, cards);
  if (puzzle->rules.ops != MK_OPS_ALL)
    g_strv_builder_add (builder, mk_notation_ops (puzzle->rules.ops));
  if (puzzle->rules.whole)
    g_strv_builder_add (builder, _ ("Whole numbers only"));
  if (puzzle->rules.any_cards)
    g_strv_builder_add (builder, _ ("Cards may be left out"));
  rules = g_strv_builder_end (builder);
  return g_strjoinv ("  ·  ", rules);
}

static void
mk_puzzle_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const MkPuzzle *puzzle = &MK_PUZZLE_MODEL (object)->puzzle;

  switch (id)
    {
    case PROP_TARGET:
      g_value_set_int (value, puzzle->target);
      break;
    case PROP_N_CARDS:
      g_value_set_int (value, puzzle->hand.n_cards);
      break;
    case PROP_OPS:
      g_value_set_int (value, (int) puzzle->rules.ops);
      break;
    case PROP_WHOLE:
      g_value_set_boolean (value, puzzle->rules.whole);
      break;
    case PROP_ANY_CARDS:
      g_value_set_boolean (value, puzzle->rules.any_cards);
      break;
    case PROP_HOUSE_RULES:
      g_value_take_string (value, describe_house_rules (puzzle));
      break;
    case PROP_HAS_HOUSE_RULES:
      g_value_set_boolean (value, puzzle->hand.n_cards != MK_DEFAULT_CARDS
                                      || !mk_rules_equal (&puzzle->rules, &(MkRules){ 0 }));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
mk_puzzle_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MkPuzzleModel *self = MK_PUZZLE_MODEL (object);
  MkPuzzle puzzle = self->puzzle;

  switch (id)
    {
    case PROP_TARGET:
      puzzle.target = g_value_get_int (value);
      break;
    case PROP_N_CARDS:
      mk_hand_resize (&puzzle.hand, g_value_get_int (value));
      break;
    case PROP_OPS:
      puzzle.rules.ops = (MkOps) g_value_get_int (value);
      break;
    case PROP_WHOLE:
      puzzle.rules.whole = g_value_get_boolean (value);
      break;
    case PROP_ANY_CARDS:
      puzzle.rules.any_cards = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  mk_puzzle_model_set (self, &puzzle);
}

static void
mk_puzzle_model_class_init (MkPuzzleModelClass *klass)
{
  const GParamFlags read = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags write = read | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mk_puzzle_model_get_property;
  object_class->set_property = mk_puzzle_model_set_property;

  properties[PROP_TARGET] = g_param_spec_int ("target", NULL, NULL, -MK_MAX_TARGET, MK_MAX_TARGET,
                                              MK_DEFAULT_TARGET, write);
  properties[PROP_N_CARDS] =
      g_param_spec_int ("n-cards", NULL, NULL, MK_MIN_CARDS, MK_MAX_CARDS, MK_DEFAULT_CARDS, write);
  properties[PROP_OPS] = g_param_spec_int ("ops", NULL, NULL, 0, MK_N_OPS - 1, MK_OPS_ALL, write);
  properties[PROP_WHOLE] = g_param_spec_boolean ("whole", NULL, NULL, FALSE, write);
  properties[PROP_ANY_CARDS] = g_param_spec_boolean ("any-cards", NULL, NULL, FALSE, write);
  properties[PROP_HOUSE_RULES] = g_param_spec_string ("house-rules", NULL, NULL, "", read);
  properties[PROP_HAS_HOUSE_RULES] =
      g_param_spec_boolean ("has-house-rules", NULL, NULL, FALSE, read);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MK_TYPE_PUZZLE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mk_puzzle_model_init (MkPuzzleModel *self)
{
}
