/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/model/puzzle-model.h"

#include "system/object.h"

/* The parts of a puzzle that have an action: these two, and then the switches. */
enum
{
  N_CARDS,
  OPS,
  FIRST_SWITCH
};
#define N_PARTS (FIRST_SWITCH + MK_N_SWITCHES)

struct _MkPuzzleModel
{
  GObject parent_instance;

  MkPuzzle puzzle;
  GSimpleAction *actions[N_PARTS];
  GSimpleAction *reset;
};

G_DEFINE_FINAL_TYPE (MkPuzzleModel, mk_puzzle_model, G_TYPE_OBJECT)

static GParamSpec *target_property;
static guint changed_signal;

static int *
find_part (MkPuzzle *puzzle, gsize part)
{
  if (part >= FIRST_SWITCH)
    return &MK_SWITCH (&puzzle->rules, part - FIRST_SWITCH);
  return part == N_CARDS ? &puzzle->hand.n_cards : (int *) &puzzle->rules.ops;
}

static GVariant *
get_part (MkPuzzleModel *self, gsize part)
{
  const int value = *find_part (&self->puzzle, part);

  return part >= FIRST_SWITCH ? g_variant_new_boolean (value) : g_variant_new_int32 (value);
}

static void
update_actions (MkPuzzleModel *self)
{
  const MkPuzzle *puzzle = &self->puzzle;

  for (gsize part = 0; part < N_PARTS; part++)
    g_simple_action_set_state (self->actions[part], get_part (self, part));
  for (int i = 0; i < MK_N_SWITCHES; i++)
    g_simple_action_set_enabled (self->actions[FIRST_SWITCH + i],
                                 puzzle->hand.n_cards <= mk_switches[i].most_cards);
  g_simple_action_set_enabled (
      self->reset, puzzle->hand.n_cards != MK_DEFAULT_CARDS || puzzle->target != MK_DEFAULT_TARGET
                       || !mk_rules_equal (&puzzle->rules, &(MkRules){ 0 }));
}

MkPuzzleModel *
mk_puzzle_model_new (const MkPuzzle *puzzle)
{
  MkPuzzleModel *self = g_object_new (MK_TYPE_PUZZLE_MODEL, NULL);

  mk_puzzle_model_set (self, puzzle);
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
  MkPuzzle wanted = *puzzle;

  mk_rules_fit (&wanted.rules, wanted.hand.n_cards);
  g_return_if_fail (mk_puzzle_is_valid (&wanted));
  if (mk_puzzle_equal (&self->puzzle, &wanted))
    return;
  const gboolean has_new_target = self->puzzle.target != wanted.target;
  self->puzzle = wanted;
  update_actions (self);
  if (has_new_target)
    g_object_notify_by_pspec (G_OBJECT (self), target_property);
  g_signal_emit (self, changed_signal, 0);
}

void
mk_puzzle_model_set_hand (MkPuzzleModel *self, const MkHand *hand)
{
  mk_puzzle_model_set (self, &(MkPuzzle){ *hand, self->puzzle.target, self->puzzle.rules });
}

static void
change_part (GSimpleAction *action, GVariant *value, MkPuzzleModel *self)
{
  MkPuzzle puzzle = self->puzzle;

  for (gsize part = 0; part < N_PARTS; part++)
    if (self->actions[part] == action)
      *find_part (&puzzle, part) =
          part >= FIRST_SWITCH ? g_variant_get_boolean (value) : g_variant_get_int32 (value);
  if (puzzle.hand.n_cards != self->puzzle.hand.n_cards)
    {
      const int n_cards = puzzle.hand.n_cards;

      puzzle.hand = self->puzzle.hand;
      mk_hand_resize (&puzzle.hand, n_cards);
    }
  mk_puzzle_model_set (self, &puzzle);
}

static void
reset_rules (MkPuzzleModel *self)
{
  MkPuzzle puzzle = { self->puzzle.hand, MK_DEFAULT_TARGET };

  mk_hand_resize (&puzzle.hand, MK_DEFAULT_CARDS);
  mk_puzzle_model_set (self, &puzzle);
}

void
mk_puzzle_model_add_actions (MkPuzzleModel *self, GActionMap *actions)
{
  for (gsize part = 0; part < N_PARTS; part++)
    g_action_map_add_action (actions, G_ACTION (self->actions[part]));
  g_action_map_add_action (actions, G_ACTION (self->reset));
}

static void
mk_puzzle_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, MK_PUZZLE_MODEL (object)->puzzle.target);
}

static void
mk_puzzle_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MkPuzzleModel *self = MK_PUZZLE_MODEL (object);

  mk_puzzle_model_set (
      self, &(MkPuzzle){ self->puzzle.hand, g_value_get_int (value), self->puzzle.rules });
}

static void
mk_puzzle_model_finalize (GObject *object)
{
  MkPuzzleModel *self = MK_PUZZLE_MODEL (object);

  for (gsize part = 0; part < N_PARTS; part++)
    g_object_unref (self->actions[part]);
  g_object_unref (self->reset);
  G_OBJECT_CLASS (mk_puzzle_model_parent_class)->finalize (object);
}

static void
mk_puzzle_model_class_init (MkPuzzleModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mk_puzzle_model_get_property;
  object_class->set_property = mk_puzzle_model_set_property;
  object_class->finalize = mk_puzzle_model_finalize;

  target_property =
      g_param_spec_int ("target", NULL, NULL, -MK_MAX_TARGET, MK_MAX_TARGET, MK_DEFAULT_TARGET,
                        G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_property (object_class, 1, target_property);
  changed_signal = mk_signal_new (klass, "changed", 0);
}

static void
mk_puzzle_model_init (MkPuzzleModel *self)
{
  for (gsize part = 0; part < N_PARTS; part++)
    {
      static const char *const names[FIRST_SWITCH] = { "n-cards", "ops" };

      self->actions[part] = g_simple_action_new_stateful (
          part >= FIRST_SWITCH ? mk_switches[part - FIRST_SWITCH].name : names[part],
          part >= FIRST_SWITCH ? NULL : G_VARIANT_TYPE_INT32, get_part (self, part));
      g_signal_connect_object (self->actions[part], "change-state", G_CALLBACK (change_part), self,
                               0);
    }
  self->reset = g_simple_action_new ("reset-rules", NULL);
  mk_follow (self->reset, "activate", reset_rules, self);
}
