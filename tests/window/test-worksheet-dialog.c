/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/printing.h"
#include "gui/worksheet/worksheet-dialog.h"
#include "support/shell.h"
#include "support/widgets.h"

enum
{
  COUNT,
  TARGET,
  MAX_CARD,
  SEED,
};

static MkWorksheetDialog *
open_dialog (WindowFixture *fixture, const char *hand)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) newest = NULL;

  widgets_open (fixture, hand);
  g_assert_true (gtk_widget_activate_action (fixture->window, "win.worksheet", NULL));
  newest = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  return MK_WORKSHEET_DIALOG (newest);
}

static void
fill (MkWorksheetDialog *dialog, int field, const char *text)
{
  widgets_type (widgets_find (dialog, GTK_TYPE_SPIN_BUTTON, field), text);
}

static void
assert_same_as_command_line (const char *name, const char *options)
{
  g_autofree char *read = g_strdup_printf ("pdftotext -layout ~/%s -", name);
  g_autofree char *remake = g_strdup_printf (
      "$APP --worksheet ~/other.pdf %s && pdftotext -layout ~/other.pdf -", options);
  g_autofree char *text = shell_output (read);

  shell_assert (remake, 0, text, NULL);
}

static void
test_save (WindowFixture *fixture, gconstpointer data)
{
  MkWorksheetDialog *dialog = open_dialog (fixture, "1 2 3");
  g_autofree char *path = g_build_filename (g_get_home_dir (), "<b>.pdf", NULL);

  widgets_wait_for_label (dialog, "2 pages, with the answer key");
  widgets_type (widgets_find (dialog, GTK_TYPE_ENTRY, 0), "Class 3");
  fill (dialog, COUNT, "45");
  fill (dialog, TARGET, "12");
  fill (dialog, SEED, "4294967295");
  widgets_press (dialog, "+ − ×");
  widgets_press (dialog, "US Letter");
  widgets_wait_for_label (dialog, "5 pages, with the answer key");
  g_assert_cmpint (mk_window_get_puzzle (MK_WINDOW (fixture->window))->target, ==, 24);

  mk_worksheet_dialog_save (dialog, path);
  widgets_wait_for_label (dialog, "Saved as “<b>.pdf”.");
  assert_same_as_command_line (
      "'<b>.pdf'",
      "--title 'Class 3' --cards 3 --count 45 -t 12 --seed 4294967295 --ops '+-*' --paper letter");

  mk_worksheet_dialog_save (dialog, g_get_home_dir ());
  widgets_wait_for_label (dialog, "Cannot save*");
  fill (dialog, TARGET, "999999");
  widgets_wait_for_label (dialog, "No hand fits*");
}

static void
test_cancel (WindowFixture *fixture, gconstpointer data)
{
  MkWorksheetDialog *dialog = open_dialog (fixture, "1 1 1 1 1 1 1 1");
  g_autofree char *path = g_build_filename (g_get_home_dir (), "long.pdf", NULL);
  GtkProgressBar *progress;

  fill (dialog, COUNT, "500");
  mk_worksheet_dialog_save (dialog, path);
  widgets_wait_for_label (dialog, "Cancel");
  progress = widgets_find (dialog, GTK_TYPE_PROGRESS_BAR, 0);
  widgets_wait_until (gtk_progress_bar_get_fraction (progress) > 0);
  widgets_press (dialog, "Cancel");
  g_assert_null (widgets_find (dialog, GTK_TYPE_PROGRESS_BAR, 0));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  /* Closing the window takes the dialog and its work with it. */
  mk_worksheet_dialog_save (dialog, path);
}

static void
test_printer_gets_the_same_pages (WindowFixture *fixture, gconstpointer data)
{
  const MkSheetOptions options = {
    { 4, MK_KING, 24, { 0 }, MK_WANT_SOLVABLE, 3 }, 25, MK_PAPER_LETTER, ""
  };
  g_autoptr (GtkPrintOperation) operation =
      mk_printing_new_operation (mk_worksheet_deal (&options, options.count, NULL, NULL, NULL));
  g_autofree char *path = g_build_filename (g_get_home_dir (), "printed.pdf", NULL);

  gtk_print_operation_set_export_filename (operation, path);
  gtk_print_operation_set_show_progress (operation, FALSE);
  g_assert_cmpint (
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
      GTK_PRINT_OPERATION_RESULT_APPLY);
  assert_same_as_command_line ("printed.pdf", "--seed 3 --count 25 --paper letter");
}

int
main (int argc, char **argv)
{
  widgets_init (&argc, &argv);
  widgets_add_test ("/worksheet-dialog/save", test_save);
  widgets_add_test ("/worksheet-dialog/cancel", test_cancel);
  widgets_add_test ("/worksheet-dialog/printer-gets-the-same-pages",
                    test_printer_gets_the_same_pages);
  return g_test_run ();
}
