/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/printing.h"

#include "print/sheet-layout.h"

MkPaper
mk_printing_get_local_paper (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? MK_PAPER_LETTER
                                                                            : MK_PAPER_A4;
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, MkWorksheet *sheet)
{
  mk_sheet_draw_page (sheet, page, gtk_print_context_get_cairo_context (context),
                      (MkPageSize){ gtk_print_context_get_width (context),
                                    gtk_print_context_get_height (context) });
}

static void
free_sheet (gpointer sheet, GClosure *closure)
{
  mk_worksheet_free (sheet);
}

GtkPrintOperation *
mk_printing_new_operation (MkWorksheet *sheet)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (
      sheet->options.paper == MK_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
  g_autofree char *title = mk_sheet_options_get_title (&sheet->options);

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_job_name (operation, title);
  gtk_print_operation_set_n_pages (operation, mk_sheet_count_pages (&sheet->options));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (draw_page), sheet, free_sheet, 0);
  return operation;
}
