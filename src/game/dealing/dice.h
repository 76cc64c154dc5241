/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random numbers that a seed fixes for good, on every machine. Seeds are printed on worksheets, and
 * what GRand makes of one depends on the environment. */
#pragma once

#include <glib.h>

#define MK_DICE_WORDS 624

/* A plain value: a copy goes on with the same numbers. */
typedef struct
{
  guint32 words[MK_DICE_WORDS];
  int next;
} MkDice;

void mk_dice_init (MkDice *self, guint32 seed);

guint32 mk_dice_next (MkDice *self);

/* From 0 to @limit − 1, each as likely. @limit is positive. */
int mk_dice_below (MkDice *self, int limit);

void mk_dice_shuffle (MkDice *self, int *items, int n_items);
