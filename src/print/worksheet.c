/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/worksheet.h"

#include "text/notation.h"
#include "text/typed.h"

#include <glib/gi18n.h>

gboolean
mk_sheet_options_set_title (MkSheetOptions *options, const char *title, GError **error)
{
  if (!g_utf8_validate (title, -1, NULL))
    {
      g_set_error_literal (error, MK_INPUT_ERROR, MK_INPUT_ERROR_ENCODING,
                           _ ("The title is not UTF-8 text."));
      return FALSE;
    }
  if (g_utf8_strlen (title, -1) > MK_SHEET_MAX_TITLE)
    {
      g_set_error (error, MK_INPUT_ERROR, MK_INPUT_ERROR_TOO_LONG,
                   _ ("A title can have at most %d characters."), MK_SHEET_MAX_TITLE);
      return FALSE;
    }
  g_strlcpy (options->title, title, sizeof options->title);
  for (char *at = options->title; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = ' ';
  g_strstrip (options->title);
  return TRUE;
}

char *
mk_sheet_options_get_title (const MkSheetOptions *options)
{
  return options->title[0] != '\0' ? g_strdup (options->title)
                                   : mk_notation_goal (options->request.target);
}

MkWorksheet *
mk_worksheet_deal (const MkSheetOptions *options, int n_puzzles, int *n_dealt, const MkStop *stop,
                   GError **error)
{
  GArray *deals = mk_deal_many (&options->request, n_puzzles, n_dealt, stop, error);
  MkWorksheet *self;

  if (deals == NULL)
    return NULL;
  self = g_new (MkWorksheet, 1);
  *self = (MkWorksheet){ *options, deals };
  return self;
}

void
mk_worksheet_free (MkWorksheet *self)
{
  g_array_unref (self->deals);
  g_free (self);
}
