/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/sheet-options.h"

#include "text/typed.h"

#include <glib/gi18n.h>

MkPageSize
mk_paper_get_size (MkPaper paper)
{
  return paper == MK_PAPER_LETTER ? (MkPageSize){ 612, 792 } : (MkPageSize){ 595.276, 841.89 };
}

gboolean
mk_sheet_options_set_title (MkSheetOptions *options, const char *title, GError **error)
{
  char *end;

  g_return_val_if_fail (options != NULL && title != NULL, FALSE);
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
  end = options->title;
  for (const char *at = title; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      gboolean is_blank = g_unichar_iscntrl (character)
                          || g_unichar_break_type (character) == G_UNICODE_BREAK_MANDATORY;

      end += g_unichar_to_utf8 (is_blank ? ' ' : character, end);
    }
  *end = '\0';
  g_strstrip (options->title);
  return TRUE;
}
