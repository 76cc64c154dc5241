/* A puzzle as one plain value: a hand, a target and rules. */
#pragma once

#include "core/fraction.h"

#define MK_MIN_CARDS 2
#define MK_MAX_CARDS 8
#define MK_DEFAULT_CARDS 4
#define MK_MAX_CARD 999
#define MK_KING 13
#define MK_MAX_TARGET 999999
#define MK_DEFAULT_TARGET 24

typedef struct
{
  int n_cards;
  int cards[MK_MAX_CARDS];
} MkHand;

/* Each set holds the ones after it. The values are stored in settings. */
typedef enum
{
  MK_OPS_ALL,
  MK_OPS_NO_DIVISION,
  MK_OPS_ADD_SUBTRACT,
  MK_N_OPS,
} MkOps;

/* All zero is the classic game. */
typedef struct
{
  MkOps ops;
  gboolean whole;
  gboolean any_cards;
} MkRules;

typedef struct
{
  MkHand hand;
  int target;
  MkRules rules;
} MkPuzzle;

static inline gboolean
mk_rules_allow (const MkRules *rules, MkOp op)
{
  if (op == MK_OP_DIVIDE)
    return rules->ops == MK_OPS_ALL;
  return op != MK_OP_MULTIPLY || rules->ops != MK_OPS_ADD_SUBTRACT;
}

gboolean mk_rules_equal (const MkRules *a, const MkRules *b);
gboolean mk_hand_equal (const MkHand *a, const MkHand *b);
gboolean mk_puzzle_equal (const MkPuzzle *a, const MkPuzzle *b);

/* Whether the number of cards and every card are within the limits. */
gboolean mk_hand_is_valid (const MkHand *hand);

/* Keeps the cards that stay; a new card has the number of its place. */
void mk_hand_resize (MkHand *hand, int n_cards);

/* "3 3 8 8" */
char *mk_hand_to_string (const MkHand *hand);

/* "A", "2", … "10", "J", "Q", "K", for a @card from 1 to 13. */
const char *mk_card_rank (int card);
