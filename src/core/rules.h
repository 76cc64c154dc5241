/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules of a puzzle, and the one table of those that are on or off. */
#pragma once

#include "core/operator.h"

#define MK_MAX_CARDS 8
#define MK_MAX_CARDS_WITH_POWERS 6
#define MK_N_SWITCHES 4

/* All zero is the classic game. */
typedef struct
{
  MkOpSet ops;
  gboolean whole;
  gboolean any_cards;
  gboolean powers;
  gboolean negatives; /* deals are signed; a hand may hold a negative card under any rules */
} MkRules;

/* The texts are to be translated. */
typedef struct
{
  const char *name;     /* in options, actions, histories and sets */
  const char *off_name; /* the option that turns it off */
  const char *key;      /* in settings and contests */
  glong offset;
  int most_cards;
  const char *label;
  const char *help;
  const char *off_help;
} MkSwitch;

extern const MkSwitch mk_switches[MK_N_SWITCHES];

/* The rule of mk_switches[@index] in @rules, to read or to set. */
#define MK_SWITCH(rules, index) G_STRUCT_MEMBER (gboolean, rules, mk_switches[index].offset)

static inline gboolean
mk_rules_allow (const MkRules *rules, MkOp op)
{
  return op == MK_OP_POWER ? rules->powers : rules->ops <= mk_operators[op].smallest_set;
}

gboolean mk_rules_equal (const MkRules *a, const MkRules *b);

/* The most cards that a hand may have. */
int mk_rules_get_most_cards (const MkRules *self);

/* Turns off the rules that are not for so many cards. */
void mk_rules_fit (MkRules *self, int n_cards);

/* As files have them: "all whole powers". */
char *mk_rules_to_string (const MkRules *self);
gboolean mk_rules_parse (const char *text, MkRules *rules);
