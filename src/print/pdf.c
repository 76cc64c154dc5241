/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/pdf.h"

#include "print/sheet-layout.h"
#include "system/file.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

static cairo_status_t
append (void *pdf, const unsigned char *bytes, unsigned int length)
{
  g_string_append_len (pdf, (const char *) bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
render (const MkWorksheet *sheet, GString *pdf, const MkStop *stop)
{
  MkPageSize size = mk_paper_get_size (sheet->options.paper);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append, pdf, size.width, size.height);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Make24");
  for (int page = 0; page < (int) sheet->pages->len && !mk_stop_requested (stop); page++)
    {
      mk_sheet_draw_page (sheet, page, cr, size);
      cairo_show_page (cr);
    }
  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

/* Anything else is somebody's work, such as the list that was meant for --from. */
static gboolean
may_replace (const char *path)
{
  static const char signature[] = "%PDF-";

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return TRUE;
  g_autoptr (GBytes) start = mk_file_read_start (path, strlen (signature), NULL);
  return start != NULL
         && (g_bytes_get_size (start) == 0
             || (g_bytes_get_size (start) == strlen (signature)
                 && memcmp (g_bytes_get_data (start, NULL), signature, strlen (signature)) == 0));
}

gboolean
mk_pdf_save (const MkWorksheet *sheet, const char *path, const MkStop *stop, GError **error)
{
  g_autoptr (GString) pdf = g_string_new (NULL);
  cairo_status_t status = render (sheet, pdf, stop);

  if (status != CAIRO_STATUS_SUCCESS)
    return mk_file_fail_to_save (path, G_FILE_ERROR_FAILED, cairo_status_to_string (status), error);
  if (mk_stop_requested (stop))
    return mk_file_fail_to_save (path, G_FILE_ERROR_FAILED, _ ("Cancelled."), error);
  if (!may_replace (path))
    return mk_file_fail_to_save (
        path, G_FILE_ERROR_EXIST,
        _ ("It is not a PDF, so it is left as it is. Choose another name."), error);
  return mk_file_replace (path, pdf->str, pdf->len, error);
}
