/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/pdf.h"

#include "print/sheet-layout.h"

#include <cairo-pdf.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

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
  cairo_status_t status;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Make24");
  for (int page = 0; page < mk_sheet_count_pages (&sheet->options) && !mk_stop_requested (stop);
       page++)
    {
      mk_sheet_draw_page (sheet, page, cr, size);
      cairo_show_page (cr);
    }
  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

static gboolean
fail (const char *path, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file name, and the cause. */
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("Cannot save “%s”: %s"), name, cause);
  return FALSE;
}

/* The new file is renamed into place, which would also replace a link, a device or a file that is
 * write-protected. */
static gboolean
replace (const char *path, const GString *pdf, GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  g_autoptr (GError) cause = NULL;
  GStatBuf old = { .st_mode = S_IFREG | 0666 };

  if (resolved != NULL && (g_stat (resolved, &old) != 0 || g_access (resolved, W_OK) != 0))
    return fail (path, g_strerror (errno), error);
  if (!S_ISREG (old.st_mode))
    return fail (path, _ ("It is not an ordinary file."), error);
  return g_file_set_contents_full (resolved != NULL ? resolved : path, pdf->str, (gssize) pdf->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT, (int) (old.st_mode & 0777),
                                   &cause)
         || fail (path, cause->message, error);
}

gboolean
mk_pdf_save (const MkWorksheet *sheet, const char *path, const MkStop *stop, GError **error)
{
  g_autoptr (GString) pdf = g_string_new (NULL);
  cairo_status_t status = render (sheet, pdf, stop);

  if (status != CAIRO_STATUS_SUCCESS)
    return fail (path, cairo_status_to_string (status), error);
  if (mk_stop_requested (stop))
    return fail (path, _ ("Cancelled."), error);
  return replace (path, pdf, error);
}
