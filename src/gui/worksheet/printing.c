/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/printing.h"

#include "print/sheet-layout.h"
#include "print/sheet-words.h"

#include <glib/gi18n.h>

#define PRINTING_KEY "mk-printing"

/* GTK's result says neither of these. */
typedef struct
{
  MkWorksheet *sheet;
  gboolean was_confirmed;
  gboolean is_preview;
} Printing;

MkPaper
mk_printing_get_local_paper (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? MK_PAPER_LETTER
                                                                            : MK_PAPER_A4;
}

static void
free_printing (gpointer printing)
{
  mk_worksheet_free (((Printing *) printing)->sheet);
  g_free (printing);
}

static void
on_begin_print (Printing *printing)
{
  printing->was_confirmed = TRUE;
}

static gboolean
on_preview (Printing *printing)
{
  printing->is_preview = TRUE;
  return FALSE;
}

static void
on_draw_page (Printing *printing, GtkPrintContext *context, int page)
{
  mk_sheet_draw_page (printing->sheet, page, gtk_print_context_get_cairo_context (context),
                      (MkPageSize){ gtk_print_context_get_width (context),
                                    gtk_print_context_get_height (context) });
}

GtkPrintOperation *
mk_printing_new_operation (MkWorksheet *sheet, GtkPrintSettings *choices)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) paper = NULL;
  g_autofree char *title = NULL;
  GtkPrintOperation *operation;
  Printing *printing;

  g_return_val_if_fail (sheet != NULL && GTK_IS_PRINT_SETTINGS (choices), NULL);
  title = mk_sheet_word_title (sheet);
  paper = gtk_paper_size_new (sheet->options.paper == MK_PAPER_LETTER ? GTK_PAPER_NAME_LETTER
                                                                      : GTK_PAPER_NAME_A4);
  gtk_page_setup_set_paper_size (setup, paper);
  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "default-page-setup", setup, "print-settings",
                            choices, "job-name", title, "n-pages", sheet->plan.n_pages, "unit",
                            GTK_UNIT_POINTS, "use-full-page", TRUE, "show-progress", TRUE, NULL);

  printing = g_new0 (Printing, 1);
  printing->sheet = sheet;
  g_object_set_data_full (G_OBJECT (operation), PRINTING_KEY, printing, free_printing);
  g_signal_connect_swapped (operation, "begin-print", G_CALLBACK (on_begin_print), printing);
  g_signal_connect_swapped (operation, "preview", G_CALLBACK (on_preview), printing);
  g_signal_connect_swapped (operation, "draw-page", G_CALLBACK (on_draw_page), printing);
  return operation;
}

/* NULL for a printer. With the desktop's own print dialog, GTK names a spool file there. */
static char *
get_output_name (GtkPrintSettings *choices)
{
  const char *uri = gtk_print_settings_get (choices, GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  g_autofree char *base = file != NULL ? g_file_get_basename (file) : NULL;

  return base != NULL && !g_pattern_match_simple ("gtkprint??????", base)
             ? g_filename_display_name (base)
             : NULL;
}

GtkPrintSettings *
mk_printing_copy_choices (GtkPrintOperation *operation)
{
  const Printing *printing = g_object_get_data (G_OBJECT (operation), PRINTING_KEY);
  g_autofree char *output = NULL;
  GtkPrintSettings *choices;

  g_return_val_if_fail (printing != NULL, NULL);
  if (!printing->was_confirmed)
    return NULL;
  /* The next sheet has other pages, and says what paper it is for. */
  choices = gtk_print_settings_copy (gtk_print_operation_get_print_settings (operation));
  gtk_print_settings_unset (choices, GTK_PRINT_SETTINGS_PRINT_PAGES);
  gtk_print_settings_unset (choices, GTK_PRINT_SETTINGS_PAGE_RANGES);
  gtk_print_settings_set_paper_size (choices, NULL);
  output = get_output_name (choices);
  if (output == NULL)
    gtk_print_settings_unset (choices, GTK_PRINT_SETTINGS_OUTPUT_URI);
  return choices;
}

static gboolean
asks_for_no_page (GtkPrintSettings *choices, int n_pages)
{
  int n_ranges = 0;
  g_autofree GtkPageRange *ranges = gtk_print_settings_get_page_ranges (choices, &n_ranges);

  for (int i = 0; i < n_ranges; i++)
    if (ranges[i].start < n_pages)
      return FALSE;
  return gtk_print_settings_get_print_pages (choices) == GTK_PRINT_PAGES_RANGES;
}

static char *
word_delivery (GtkPrintSettings *choices)
{
  g_autofree char *name = get_output_name (choices);

  return name != NULL ? g_strdup_printf (_ ("Saved as “%s”."), name)
                      : g_strdup (_ ("The worksheet was sent to the printer."));
}

char *
mk_printing_word_outcome (GtkPrintOperation *operation, GtkPrintOperationResult result,
                          gboolean *is_error)
{
  const Printing *printing = g_object_get_data (G_OBJECT (operation), PRINTING_KEY);
  GtkPrintSettings *choices = gtk_print_operation_get_print_settings (operation);
  g_autoptr (GError) error = NULL;
  int n_pages;

  g_return_val_if_fail (printing != NULL && is_error != NULL, NULL);
  n_pages = printing->sheet->plan.n_pages;
  *is_error = TRUE;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    {
      gtk_print_operation_get_error (operation, &error);
      return g_strdup (error != NULL ? error->message : _ ("Printing failed."));
    }
  if (printing->was_confirmed && asks_for_no_page (choices, n_pages))
    return g_strdup_printf (ngettext ("Nothing was printed: the worksheet has only %d page.",
                                      "Nothing was printed: the worksheet has only %d pages.",
                                      (gulong) n_pages),
                            n_pages);
  *is_error = FALSE;
  if (result != GTK_PRINT_OPERATION_RESULT_APPLY)
    return NULL;
  return printing->is_preview ? g_strdup (_ ("That was a preview. Nothing was printed."))
                              : word_delivery (choices);
}
