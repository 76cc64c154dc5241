/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/app/sheet-command.h"

#include "gui/worksheet/printing.h"
#include "print/pdf.h"
#include "system/file.h"
#include "text/list-reader.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* How much longer than the worksheet took a program may take to pipe its first hand in. */
#define PIPE_PATIENCE_MS 200

void
mk_sheet_command_clear (MkSheetCommand *self)
{
  g_free (self->path);
  g_free (self->from);
  g_free (self->title);
  g_free (self->layout);
  g_free (self->versions);
  g_free (self->paper);
}

void
mk_sheet_command_add_entries (MkSheetCommand *self, GOptionGroup *group)
{
  const GOptionEntry entries[] = {
    { "worksheet", 0, 0, G_OPTION_ARG_FILENAME, &self->path,
      _ ("Save a worksheet as a PDF, and open no window"), _ ("FILE") },
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &self->from,
      _ ("Take its hands from a text or CSV file, or - for standard input"), _ ("LIST") },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &self->title, _ ("The worksheet’s title"), _ ("TEXT") },
    { "layout", 0, 0, G_OPTION_ARG_FILENAME, &self->layout,
      _ ("The worksheet’s layout (default cards)"), "cards|steps|compact" },
    { "versions", 0, 0, G_OPTION_ARG_FILENAME, &self->versions,
      _ ("Make up to 4 papers with the same hands in different orders"), "N" },
    { "no-key", 0, 0, G_OPTION_ARG_NONE, &self->no_key, _ ("Leave out the answer key"), NULL },
    { "paper", 0, 0, G_OPTION_ARG_FILENAME, &self->paper,
      _ ("The worksheet’s paper (default from the locale)"), "a4|letter" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_group_add_entries (group, entries);
}

static gboolean
refuse (const char *message, GError **error)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);
  return FALSE;
}

static gboolean
is_same_file (const char *path, const char *other_path)
{
  GStatBuf file;
  GStatBuf other;

  return g_stat (path, &file) == 0 && g_stat (other_path, &other) == 0
         && file.st_dev == other.st_dev && file.st_ino == other.st_ino;
}

gboolean
mk_sheet_command_check (const MkSheetCommand *self, const MkOptions *options, GError **error)
{
  g_return_val_if_fail (self != NULL && options != NULL, FALSE);
  if (self->path != NULL && self->from != NULL && is_same_file (self->path, self->from))
    return refuse (_ ("The worksheet would replace its own list. Give it another name."), error);
  if (self->path != NULL)
    return self->from == NULL || !mk_options_has_deal (options)
           || refuse (_ ("--count, --level, --technique, --max-card and --seed choose hands to "
                         "deal, so they do not go with --from."),
                      error);
  if (self->from != NULL || self->layout != NULL || self->versions != NULL || self->no_key
      || options->technique != NULL)
    return refuse (
        _ ("--from, --layout, --versions, --no-key and --technique go with --worksheet."), error);
  if (self->title != NULL || self->paper != NULL || mk_options_has_deal (options))
    return refuse (
        _ ("--title, --paper, --count, --level, --max-card and --seed go with --worksheet."),
        error);
  return TRUE;
}

/* Returns the index of @text in @names, or -1. */
static int
find_name (const char *text, const char *const *names)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, names[i]) == 0)
      return i;
  return -1;
}

static gboolean
read_look (const MkSheetCommand *self, MkSheetOptions *look, GError **error)
{
  static const char *const papers[] = { [MK_PAPER_A4] = "a4", [MK_PAPER_LETTER] = "letter", NULL };
  static const char *const layouts[] = {
    [MK_LAYOUT_CARDS] = "cards", [MK_LAYOUT_STEPS] = "steps", [MK_LAYOUT_COMPACT] = "compact", NULL
  };
  const int paper =
      self->paper != NULL ? find_name (self->paper, papers) : (int) mk_printing_get_local_paper ();
  const int layout = self->layout != NULL ? find_name (self->layout, layouts) : MK_LAYOUT_CARDS;

  if (paper < 0)
    return refuse (_ ("--paper takes a4 or letter."), error);
  if (layout < 0)
    return refuse (_ ("--layout takes cards, steps or compact."), error);
  *look = (MkSheetOptions){
    .layout = (MkLayout) layout, .n_versions = 1, .has_key = !self->no_key, .paper = (MkPaper) paper
  };
  return mk_options_read_number ("--versions", self->versions, 1, MK_SHEET_MAX_VERSIONS,
                                 &look->n_versions, error)
         && (self->title == NULL || mk_sheet_options_set_title (look, self->title, error));
}

static MkHandSource *
read_deal (const MkOptions *options, GError **error)
{
  int count = MK_SHEET_DEFAULT_COUNT;
  MkDealRequest request;

  if (!mk_options_get_deal (options, MK_MAX_HANDS, &request, &count, error))
    return NULL;
  return mk_hand_source_new_dealt (&request, count);
}

static MkHandSource *
read_list (const char *from, const MkOptions *options, GError **error)
{
  g_autoptr (GBytes) file = NULL;
  g_autoptr (GArray) rows = NULL;
  g_autoptr (GArray) puzzles = NULL;
  MkPuzzle usual;
  int n_cards;

  if (mk_options_get_puzzle (options, &usual, error))
    file = mk_file_read_start (g_str_equal (from, "-") ? NULL : from, MK_MAX_LIST_BYTES + 1, error);
  if (file != NULL)
    rows = mk_list_read (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file),
                         usual.target, &usual.rules, error);
  if (rows != NULL)
    puzzles = mk_list_get_puzzles (rows, error);
  if (puzzles == NULL)
    return NULL;
  n_cards = g_array_index (puzzles, MkPuzzle, 0).hand.n_cards;
  if (options->cards != NULL && n_cards != usual.hand.n_cards)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("The list’s hands have %d cards, and --cards is %d."), n_cards,
                   usual.hand.n_cards);
      return NULL;
    }
  return mk_hand_source_new_listed (puzzles);
}

/* It reads nothing: the input may be meant for the script that is running this. */
static gboolean
has_unread_input (void)
{
  struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };
  int n_bytes = 0;

  return !isatty (STDIN_FILENO) && poll (&input, 1, PIPE_PATIENCE_MS) > 0
         && ioctl (STDIN_FILENO, FIONREAD, &n_bytes) == 0 && n_bytes > 0;
}

gboolean
mk_sheet_command_run (const MkSheetCommand *self, const MkOptions *options, GError **error)
{
  g_autoptr (MkHandSource) source = NULL;
  g_autoptr (MkWorksheet) sheet = NULL;
  MkSheetOptions look;

  g_return_val_if_fail (self != NULL && self->path != NULL && options != NULL, FALSE);
  if (read_look (self, &look, error))
    source =
        self->from != NULL ? read_list (self->from, options, error) : read_deal (options, error);
  if (source != NULL)
    sheet = mk_worksheet_new (&look, source, NULL, NULL, error);
  if (sheet == NULL || !mk_pdf_save (sheet, self->path, NULL, error))
    return FALSE;
  if (self->from == NULL && has_unread_input ())
    mk_complain (_ ("The hands were dealt, and standard input was not read. To print the hands "
                    "in it, add “--from -”."));
  return TRUE;
}
