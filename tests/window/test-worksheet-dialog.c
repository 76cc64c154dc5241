/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/model/settings.h"
#include "gui/worksheet/printing.h"
#include "gui/worksheet/worksheet-dialog.h"
#include "support/fixtures.h"
#include "support/shell.h"
#include "support/widgets.h"

/* The spinners, in their order. */
enum
{
  COUNT,
  SEED,
  TARGET,
  MAX_CARD,
};

/* The window of this type that is open, or NULL. */
static gpointer
find_window (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *at = windows; at != NULL; at = at->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (at->data, type) && gtk_widget_get_visible (at->data))
      return at->data;
  return NULL;
}

static MkWorksheetDialog *
reopen_dialog (WindowFixture *fixture)
{
  if (find_window (MK_TYPE_WORKSHEET_DIALOG) != NULL)
    gtk_window_destroy (find_window (MK_TYPE_WORKSHEET_DIALOG));
  g_assert_true (gtk_widget_activate_action (fixture->window, "win.worksheet", NULL));
  return find_window (MK_TYPE_WORKSHEET_DIALOG);
}

static MkWorksheetDialog *
open_dialog (WindowFixture *fixture, const char *hand)
{
  g_autoptr (GSettings) settings = mk_settings_new_for (MK_WORKSHEET_SCHEMA, NULL);

  widgets_reset_settings (settings);
  widgets_open (fixture, hand);
  return reopen_dialog (fixture);
}

static void
fill (MkWorksheetDialog *dialog, int field, const char *text)
{
  gtk_expander_set_expanded (widgets_find (dialog, GTK_TYPE_EXPANDER, 0), TRUE);
  widgets_type (widgets_find (dialog, GTK_TYPE_SPIN_BUTTON, field), text);
}

static void
tick (gpointer root, const char *label, gboolean active)
{
  g_object_set (gtk_widget_get_parent (GTK_WIDGET (widgets_wait_for_label (root, label))), "active",
                active, NULL);
}

static char *
in_home (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

static void
save_as (MkWorksheetDialog *dialog, const char *name)
{
  g_autofree char *path = in_home (name);
  g_autofree char *message = g_strdup_printf ("Saved as “%s”.", name);

  mk_worksheet_dialog_save (dialog, path);
  widgets_wait_for_label (dialog, message);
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

  widgets_wait_for_label (dialog, "2 pages, with the answer key");
  widgets_type (widgets_find (dialog, GTK_TYPE_ENTRY, 0), "Class 3");
  fill (dialog, COUNT, "45");
  fill (dialog, TARGET, "12");
  fill (dialog, SEED, "4294967295");
  widgets_press (dialog, "+ − ×");
  widgets_press (dialog, "US Letter");
  widgets_wait_for_label (dialog, "5 pages, with the answer key");
  g_assert_cmpint (mk_window_get_puzzle (MK_WINDOW (fixture->window))->target, ==, 24);

  save_as (dialog, "<b>.pdf");
  assert_same_as_command_line (
      "'<b>.pdf'",
      "--title 'Class 3' --cards 3 --count 45 -t 12 --seed 4294967295 --ops '+-*' --paper letter");

  mk_worksheet_dialog_save (dialog, g_get_home_dir ());
  widgets_wait_for_label (dialog, "Cannot save*");
  fill (dialog, TARGET, "999999");
  widgets_wait_for_label (dialog, "No hand fits*");
}

static void
test_choices_are_remembered (WindowFixture *fixture, gconstpointer data)
{
  MkWorksheetDialog *dialog = open_dialog (fixture, "1 2 3 4");

  widgets_press (dialog, "Technique");
  gtk_widget_activate_action (widgets_find (dialog, GTK_TYPE_MENU_BUTTON, 0), "technique.choose",
                              "s", "4x6");
  widgets_press (dialog, "Compact");
  widgets_press (dialog, "A–B");
  widgets_press (dialog, "US Letter");
  tick (dialog, "Answer key", FALSE);
  fill (dialog, COUNT, "40");
  fill (dialog, MAX_CARD, "10");
  tick (dialog, "Whole numbers only", TRUE);

  /* The rules are those of the window again. */
  dialog = reopen_dialog (fixture);
  widgets_wait_for_label (dialog, "Highest card 10");
  widgets_wait_for_label (dialog, "2 pages");
  fill (dialog, SEED, "5");
  save_as (dialog, "again.pdf");
  assert_same_as_command_line ("again.pdf",
                               "--technique 4x6 --layout compact --versions 2 --no-key "
                               "--count 40 --max-card 10 --paper letter --seed 5");
}

static void
test_rejected_fields (WindowFixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    [SEED] = { "x", "Sheet number: *" },
    [COUNT] = { "600", "Puzzles: *500*" },
    [TARGET] = { "2.5", "Target: *" },
    [MAX_CARD] = { "0", "Highest card: *" },
  };
  MkWorksheetDialog *dialog = open_dialog (fixture, "1 2 3 4");
  GtkWidget *save = gtk_widget_get_parent (GTK_WIDGET (widgets_find_label (dialog, "Save as*")));

  for (int field = 0; field < (int) G_N_ELEMENTS (cases); field++)
    {
      fill (dialog, field, "12");
      g_assert_true (gtk_widget_is_sensitive (save));
      gtk_editable_set_text (widgets_find (dialog, GTK_TYPE_SPIN_BUTTON, field), cases[field][0]);
      widgets_wait_for_label (dialog, cases[field][1]);
      g_assert_false (gtk_widget_is_sensitive (save));
      fill (dialog, field, "12");
    }
  save_as (dialog, "mended.pdf");
  assert_same_as_command_line ("mended.pdf", "--seed 12 --count 12 -t 12 --max-card 12");
}

static void
test_given_puzzles (WindowFixture *fixture, gconstpointer data)
{
  MkPuzzle puzzles[] = { fixture_puzzle ("5 2", 25), fixture_puzzle ("1 1 1 1 1 1 1 1", 999) };
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (MkPuzzle));
  g_autofree char *title = g_strnfill (300, 'x');
  g_autofree char *text = NULL;
  MkWorksheetDialog *dialog;

  gtk_window_destroy (GTK_WINDOW (open_dialog (fixture, "1 2 3 4")));
  puzzles[0].rules.powers = TRUE;
  dialog = mk_worksheet_dialog_new_for_puzzles (GTK_WINDOW (fixture->window),
                                                g_array_append_vals (list, puzzles, 2), title);
  gtk_window_present (GTK_WINDOW (dialog));
  widgets_wait_for_label (dialog, "2 puzzles");
  save_as (dialog, "given.pdf");
  text = shell_output ("pdftotext -raw ~/given.pdf - | tr -s '\\n ' ' '");
  g_assert_true (g_pattern_match_simple (
      "xxx*rules of their own*1. 5 2 Powers = 25 2. 1 1 1 1 1 1 1 1 = 999*2. No solution*", text));
}

/* GLib names its workers "pool-…". */
static gboolean
is_a_worker_running (void)
{
  g_autofree char *script = g_strdup_printf (
      "cat /proc/%d/task/*/stat 2>/dev/null | grep -c '(pool.*) [RD]'; :", getpid ());
  g_autofree char *count = shell_output (script);

  return !g_str_equal (count, "0\n");
}

static gboolean
wake (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

static void
test_cancel (WindowFixture *fixture, gconstpointer data)
{
  MkWorksheetDialog *dialog = open_dialog (fixture, "1 1 1 1 1 1 1");
  g_autofree char *path = in_home ("long.pdf");
  const guint waking = g_timeout_add (20, wake, NULL);
  GtkProgressBar *progress;

  fill (dialog, COUNT, "500");
  mk_worksheet_dialog_save (dialog, path);
  widgets_wait_for_label (dialog, "Cancel");
  progress = widgets_find (dialog, GTK_TYPE_PROGRESS_BAR, 0);
  wait_until (gtk_progress_bar_get_fraction (progress) > 0);
  wait_until (is_a_worker_running ());
  widgets_press (dialog, "Cancel");
  g_assert_null (widgets_find (dialog, GTK_TYPE_PROGRESS_BAR, 0));

  /* A worker that took no notice would go on, and save the file. It may pause for a lock. */
  for (int look = 0; look < 5; look++)
    wait_until (!is_a_worker_running ());
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_source_remove (waking);

  /* Closing the window takes the dialog and its work with it. */
  mk_worksheet_dialog_save (dialog, path);
}

/* GTK 4.8 complains if a chooser is dismissed before it has found its first folder. */
static gboolean
has_found_its_folder (GtkFileChooser *chooser)
{
  g_autoptr (GFile) folder = chooser != NULL ? gtk_file_chooser_get_current_folder (chooser) : NULL;

  return folder != NULL;
}

static void
test_chooser_goes_with_the_dialog (WindowFixture *fixture, gconstpointer data)
{
  MkWorksheetDialog *dialog = open_dialog (fixture, "1 2 3 4");

  widgets_press (dialog, "Save as PDF…");
  wait_until (has_found_its_folder (find_window (GTK_TYPE_FILE_CHOOSER)));
  gtk_window_destroy (GTK_WINDOW (dialog));
  g_assert_null (find_window (GTK_TYPE_FILE_CHOOSER));
}

/* As if the last print had gone to ~/printed.pdf. @more is further choices, each after a comma. */
static void
choose_file_printer (const char *more)
{
  g_autoptr (GSettings) settings = mk_settings_new_for (MK_WORKSHEET_SCHEMA, NULL);
  g_autofree char *choices = g_strdup_printf (
      "{ 'printer': <'Print to File'>, 'output-uri': <'file://%s/printed.pdf'>%s }",
      g_get_home_dir (), more);

  shell_assert ("rm -f ~/printed.pdf", 0, "", NULL);
  g_settings_set_value (settings, "print-choices", g_variant_new_parsed (choices));
}

static GtkWindow *
open_print_dialog (MkWorksheetDialog *dialog)
{
  widgets_press (dialog, "Print…");
  wait_until (find_window (GTK_TYPE_DIALOG) != NULL);
  widgets_wait_for_label (find_window (GTK_TYPE_DIALOG), "*printed.pdf");
  return find_window (GTK_TYPE_DIALOG);
}

static gboolean
is_printed_whole (void)
{
  g_autofree char *ending = shell_output ("tail -c 6 ~/printed.pdf 2>/dev/null; :");

  return g_str_equal (ending, "%%EOF\n");
}

static void
print_to_file (MkWorksheetDialog *dialog)
{
  widgets_press (open_print_dialog (dialog), "Print");
  widgets_wait_for_label (dialog, "Saved as “printed.pdf”.");
  wait_until (is_printed_whole ());
}

static void
test_print (WindowFixture *fixture, gconstpointer data)
{
  MkWorksheetDialog *dialog = open_dialog (fixture, "1 2 3 4");

  fill (dialog, SEED, "3");
  widgets_press (dialog, "US Letter");
  choose_file_printer ("");
  widgets_press (open_print_dialog (dialog), "Preview");
  widgets_wait_for_label (dialog, "That was a preview. Nothing was printed.");

  print_to_file (dialog);
  assert_same_as_command_line ("printed.pdf", "--seed 3 --paper letter");
}

static void
test_print_past_the_end (WindowFixture *fixture, gconstpointer data)
{
  MkWorksheetDialog *dialog = open_dialog (fixture, "1 2 3 4");
  GtkWindow *printer;

  choose_file_printer (", 'print-pages': <'ranges'>, 'page-ranges': <'6-8'>");
  printer = open_print_dialog (dialog);
  tick (printer, "Reverse", TRUE);
  widgets_press (printer, "Print");
  widgets_wait_for_label (dialog, "Nothing was printed: the worksheet has only 2 pages.");

  /* The next print has the same choices, but for the range. */
  dialog = reopen_dialog (fixture);
  print_to_file (dialog);
  shell_assert ("pdftotext ~/printed.pdf - | grep -o 'Page . of .'", 0,
                "Page 2 of 2\nPage 1 of 2\n", NULL);
}

/* What GTK does to an operation when the desktop's portal has shown the dialog. */
static void
test_spool_file_is_not_named (void)
{
  g_autoptr (MkHandSource) source =
      mk_hand_source_new_dealt (&(MkDealRequest){ 4, MK_KING, 24, { 0 }, MK_HAND_HARD, 1 }, 3);
  g_autoptr (GtkPrintSettings) choices = gtk_print_settings_new ();
  g_autoptr (GtkPrintOperation) operation = mk_printing_new_operation (
      mk_worksheet_new (&(MkSheetOptions){ .n_versions = 1 }, source, NULL, NULL, NULL), choices);
  g_autoptr (GtkPrintSettings) kept = NULL;
  g_autofree char *outcome = NULL;
  gboolean is_error;

  gtk_print_settings_set (choices, GTK_PRINT_SETTINGS_OUTPUT_URI, "file:///tmp/gtkprint7QX2A1");
  g_signal_emit_by_name (operation, "begin-print", NULL);
  outcome = mk_printing_word_outcome (operation, GTK_PRINT_OPERATION_RESULT_APPLY, &is_error);
  g_assert_cmpstr (outcome, ==, "The worksheet was sent to the printer.");
  kept = mk_printing_copy_choices (operation);
  g_assert_false (gtk_print_settings_has_key (kept, GTK_PRINT_SETTINGS_OUTPUT_URI));
}

/* GTK's file chooser and its Print to File leak, so the tests that open them have a process of
 * their own, in which leaks are not looked for. */
static void
test_with_gtk_dialogs (WindowFixture *fixture, gconstpointer data)
{
  if (!g_test_subprocess ())
    {
      g_assert_true (g_setenv ("LSAN_OPTIONS", "detect_leaks=0", TRUE));
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }
  test_chooser_goes_with_the_dialog (fixture, data);
  widgets_close (fixture);
  test_print (fixture, data);
  widgets_close (fixture);
  test_print_past_the_end (fixture, data);
}

int
main (int argc, char **argv)
{
  widgets_init (&argc, &argv);
  /* No real printer is looked for, and no viewer is opened. */
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file",
                "gtk-print-preview-command", "rm %f %s", NULL);
  widgets_add_test ("/worksheet-dialog/save", test_save);
  widgets_add_test ("/worksheet-dialog/choices-are-remembered", test_choices_are_remembered);
  widgets_add_test ("/worksheet-dialog/rejected-fields", test_rejected_fields);
  widgets_add_test ("/worksheet-dialog/given-puzzles", test_given_puzzles);
  widgets_add_test ("/worksheet-dialog/cancel", test_cancel);
  g_test_add_func ("/worksheet-dialog/spool-file-is-not-named", test_spool_file_is_not_named);
  widgets_add_test ("/worksheet-dialog/with-gtk-dialogs", test_with_gtk_dialogs);
  return g_test_run ();
}
