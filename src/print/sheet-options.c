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
  if (!g_utf8_validate (title, -1, NULL))
    return mk_input_fail (error, MK_INPUT_ERROR_ENCODING, _ ("The title is not UTF-8 text."));
  if (g_utf8_strlen (title, -1) > MK_SHEET_MAX_TITLE)
    return mk_input_fail (error, MK_INPUT_ERROR_TOO_LONG,
                          _ ("A title can have at most %d characters."), MK_SHEET_MAX_TITLE);
  g_autofree char *line = mk_typed_line (title);
  g_strlcpy (options->title, line, sizeof options->title);
  return TRUE;
}
