/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/list-rows.h"

#include "text/typed.h"

#include <glib/gi18n.h>

static char *
refuse (MkInputError code, const char *message, GError **error)
{
  mk_input_fail (error, code, "%s", message);
  return NULL;
}

GError *
mk_list_blame_encoding (gboolean has_options)
{
  return g_error_new_literal (
      MK_INPUT_ERROR, MK_INPUT_ERROR_ENCODING,
      has_options ? _ (
          "The text is not UTF-8. Name its encoding, as in --encoding GB18030 or --encoding UTF-16.")
                  : _ ("The text is not in this encoding. Choose another."));
}

static char *
convert (const char *bytes, gsize *length, const char *encoding, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *name = mk_typed_excerpt (encoding, -1);
  char *text = g_convert (bytes, (gssize) *length, "UTF-8", encoding, NULL, length, &cause);

  /* Which of these an unknown name gives depends on the GLib. */
  if (g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)
      || g_error_matches (cause, G_CONVERT_ERROR, G_CONVERT_ERROR_FAILED))
    mk_input_fail (
        error, MK_INPUT_ERROR_ENCODING,
        _ ("“%s” is not the name of an encoding. Try GB18030, Big5, Windows-1252 or UTF-16."),
        name);
  else if (text == NULL)
    mk_input_fail (error, MK_INPUT_ERROR_ENCODING, _ ("The text is not in the encoding %s."), name);
  return text;
}

char *
mk_list_decode (const char *bytes, gsize length, const char *encoding, gboolean has_options,
                GError **error)
{
  g_autofree char *converted = NULL;

  bytes = length > 0 ? bytes : "";
  /* ZIP, and OLE */
  if (length >= 4
      && (memcmp (bytes, "PK\3\4", 4) == 0 || memcmp (bytes, "\320\317\21\340", 4) == 0))
    return refuse (MK_INPUT_ERROR_BAD_CARD,
                   _ ("This is a workbook or a document. Open it, copy the cells, and paste them."),
                   error);
  if (length > MK_MAX_LIST_BYTES)
    return refuse (MK_INPUT_ERROR_TOO_LONG, _ ("The list is too large: the limit is 1 MB."), error);
  if (encoding != NULL && g_ascii_strcasecmp (encoding, "UTF-8") != 0)
    {
      bytes = converted = convert (bytes, &length, encoding, error);
      if (converted == NULL)
        return NULL;
    }
  if (memchr (bytes, '\0', length) == NULL)
    return g_utf8_make_valid (bytes, (gssize) length);
  g_propagate_error (error, mk_list_blame_encoding (has_options));
  return NULL;
}

/* A spreadsheet puts a cell with line ends in quotes. Returns its closing quote, or else @quote. */
static const char *
skip_quoted_cell (const char *quote)
{
  const char *at = strchr (quote + 1, '"');

  while (at != NULL && at[1] == '"')
    at = strchr (at + 2, '"');
  return at != NULL && strchr (",;\t\r\n", at[1]) != NULL ? at : quote;
}

int
mk_list_cut_row (MkRowCutter *self, MkSpan *row)
{
  while (self->rest.start < self->rest.end)
    {
      const char *at = self->rest.start;
      const int line = self->line;

      for (*row = self->rest; *at != '\0' && *at != '\r' && *at != '\n'; at++)
        if (*at == '"' && (at == row->start || strchr (",;\t", at[-1]) != NULL))
          at = skip_quoted_cell (at);
      row->end = at;
      self->rest.start = at + (at[0] == '\r' && at[1] == '\n' ? 2 : *at != '\0');
      for (at = row->start; at < self->rest.start; at++)
        self->line += *at == '\n' || (*at == '\r' && at[1] != '\n');
      if (row->start + strspn (row->start, " \t,;\"") < row->end)
        return line;
    }
  return 0;
}
