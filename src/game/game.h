/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player has chosen to play, as one plain value. */
#pragma once

#include "game/dealer.h"
#include "game/result.h"

typedef struct
{
  MkMode mode;
  MkDealRequest request; /* the cards, the target, the rules, and a drill's technique */
  gboolean mix_unsolvable;
} MkGame;

gboolean mk_game_equal (const MkGame *a, const MkGame *b);

/* Whether the hands that it deals may have no solution. */
gboolean mk_game_mixes_unsolvable (const MkGame *self);

/* The mode as it is stored: "easy", "for-you", or a drill's technique. */
char *mk_game_get_mode_name (const MkGame *self);

/* Fails, and changes nothing, for a name that is no mode or a technique that the game cannot have.
 */
gboolean mk_game_set_mode_name (MkGame *self, const char *name);
