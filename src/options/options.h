/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command-line options that make24 and make24-cli share. */
#pragma once

#include "game/dealer.h"

#define MK_EXIT_NEGATIVE 1
#define MK_EXIT_TROUBLE 2

/* As given, or NULL. They are taken as raw bytes, so that UTF-8 works under any locale. */
typedef struct
{
  char *target;
  char *cards;
  char *ops;
  gboolean whole;
  gboolean any_cards;

  char *count;
  char *level;
  char *max_card;
  char *seed;
} MkOptions;

void mk_options_clear (MkOptions *self);

/* --target, --cards and the rules. */
void mk_options_add_puzzle_entries (MkOptions *self, GOptionGroup *group);

/* --count, --level, --max-card and --seed. */
void mk_options_add_deal_entries (MkOptions *self, GOptionGroup *group);

/* Whether any of those four was given. */
gboolean mk_options_has_deal (const MkOptions *self);

/* Parses @argv, and returns the arguments that are not options. "-3" is such an argument. */
GStrv mk_options_parse (GOptionContext *context, char **argv, GError **error);

/* Leaves @number alone if @text is NULL. */
gboolean mk_options_read_number (const char *name, const char *text, int min, int max, int *number,
                                 GError **error);

/* Fills in all but the cards themselves. */
gboolean mk_options_get_puzzle (const MkOptions *self, MkPuzzle *puzzle, GError **error);

/* @count is left alone if the option was not given. */
gboolean mk_options_get_deal (const MkOptions *self, int max_count, MkDealRequest *request,
                              int *count, GError **error);

/* Prints a message after the program's name on standard error, in UTF-8 under any locale. Returns
 * MK_EXIT_TROUBLE. */
int mk_complain (const char *message);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MkOptions, mk_options_clear)
