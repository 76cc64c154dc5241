/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/app/launch.h"

#include "gui/worksheet/printing.h"
#include "text/hand-parser.h"

#include <glib/gi18n.h>

void
mk_launch_clear (MkLaunch *self)
{
  mk_options_clear (&self->options);
  g_free (self->worksheet);
  g_free (self->title);
  g_free (self->paper);
  g_free (self->hand);
}

static gboolean
refuse (const char *message, GError **error)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);
  return FALSE;
}

gboolean
mk_launch_parse (MkLaunch *self, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("[HAND]"));
  GOptionGroup *group = g_option_group_new ("", "", "", NULL, NULL);
  g_auto (GStrv) arguments = NULL;
  const GOptionEntry entries[] = {
    { "worksheet", 0, 0, G_OPTION_ARG_FILENAME, &self->worksheet,
      _ ("Save a worksheet as a PDF, and open no window"), _ ("FILE") },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &self->title, _ ("The worksheet’s title"), _ ("TEXT") },
    { "paper", 0, 0, G_OPTION_ARG_FILENAME, &self->paper,
      _ ("The worksheet’s paper (default from the locale)"), "a4|letter" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry version[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->version, _ ("Show the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  mk_options_add_puzzle_entries (&self->options, group);
  g_option_group_add_entries (group, entries);
  mk_options_add_deal_entries (&self->options, group);
  g_option_group_add_entries (group, version);
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (context, _ ("Solve, play and print the 24 game."));

  arguments = mk_options_parse (context, argv, error);
  if (arguments == NULL)
    return FALSE;
  self->hand = arguments[0] != NULL ? g_strjoinv (" ", arguments) : NULL;

  if (self->worksheet != NULL && self->hand != NULL)
    return refuse (_ ("--worksheet deals its own hands, so it takes none."), error);
  if (self->worksheet == NULL
      && (self->title != NULL || self->paper != NULL || mk_options_has_deal (&self->options)))
    return refuse (
        _ ("--title, --paper, --count, --level, --max-card and --seed go with --worksheet."),
        error);
  return TRUE;
}

static gboolean
has_rules (const MkOptions *options)
{
  return options->ops != NULL || options->whole || options->any_cards;
}

gboolean
mk_launch_has_puzzle (const MkLaunch *self)
{
  return self->hand != NULL || self->options.target != NULL || self->options.cards != NULL
         || has_rules (&self->options);
}

gboolean
mk_launch_get_puzzle (const MkLaunch *self, MkPuzzle *puzzle, GError **error)
{
  MkPuzzle given;

  if (!mk_options_get_puzzle (&self->options, &given, error))
    return FALSE;
  if (self->options.target != NULL)
    puzzle->target = given.target;
  if (has_rules (&self->options))
    puzzle->rules = given.rules;
  if (self->options.cards != NULL)
    mk_hand_resize (&puzzle->hand, given.hand.n_cards);
  return self->hand == NULL
         || mk_hand_parse (self->hand, -1, given.hand.n_cards, &puzzle->hand, error);
}

static gboolean
read_paper (const char *text, MkPaper *paper, GError **error)
{
  if (text == NULL)
    *paper = mk_printing_get_local_paper ();
  else if (g_ascii_strcasecmp (text, "a4") == 0)
    *paper = MK_PAPER_A4;
  else if (g_ascii_strcasecmp (text, "letter") == 0)
    *paper = MK_PAPER_LETTER;
  else
    return refuse (_ ("--paper takes a4 or letter."), error);
  return TRUE;
}

gboolean
mk_launch_get_sheet (const MkLaunch *self, MkSheetOptions *options, GError **error)
{
  *options = (MkSheetOptions){ .count = MK_SHEET_DEFAULT_COUNT };
  return mk_options_get_deal (&self->options, MK_SHEET_MAX_COUNT, &options->request,
                              &options->count, error)
         && read_paper (self->paper, &options->paper, error)
         && (self->title == NULL || mk_sheet_options_set_title (options, self->title, error));
}
