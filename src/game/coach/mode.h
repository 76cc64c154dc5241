/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player has chosen to play, as one plain value. */
#pragma once

#include "game/coach/result.h"
#include "game/dealing/dealer.h"

typedef struct
{
  MkMode mode;
  MkDealRequest request; /* the cards, the target, the rules, and a drill's technique */
  gboolean mix_unsolvable;
} MkPlayChoice;

gboolean mk_play_choice_equal (const MkPlayChoice *a, const MkPlayChoice *b);

/* Whether the hands that it deals may have no solution. */
gboolean mk_play_choice_mixes_unsolvable (const MkPlayChoice *self);

/* The mode as it is stored: "easy", "for-you", or a drill's technique. */
char *mk_play_choice_get_mode_name (const MkPlayChoice *self);

/* Fails, and changes nothing, for a name that is no mode or a technique that the game cannot have.
 */
gboolean mk_play_choice_set_mode_name (MkPlayChoice *self, const char *name);
