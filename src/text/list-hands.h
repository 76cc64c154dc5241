/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the hands among the words of a row, or of one cell. */
#pragma once

#include "text/hand-parser.h"
#include "text/list-words.h"

typedef struct
{
  MkHandSize size;
  gboolean is_hand_cell; /* a header says that it is a hand, of however many cards */
  gboolean has_options;  /* a cure is an option of the command line */
  GArray *hands;         /* of MkWrittenHand, which it adds to */
  GString *unused;       /* the numbers that are in no hand, which it adds to */
} MkHandFinder;

/* Whether @words were meant as a hand, good or bad, and so are no heading. */
gboolean mk_list_resembles_hand (const GArray *words);

gboolean mk_list_find_hands (const MkHandFinder *finder, const GArray *words, GError **error);
