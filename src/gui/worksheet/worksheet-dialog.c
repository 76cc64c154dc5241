/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/worksheet-dialog.h"

#include "game/job.h"
#include "gui/widgets/bubble-host.h"
#include "gui/widgets/widget-utils.h"
#include "gui/worksheet/printing.h"
#include "gui/worksheet/sheet-preview.h"
#include "gui/worksheet/worksheet-form.h"
#include "print/pdf.h"

#include <glib/gi18n.h>

#define PROGRESS_MS 100

/* Below this, the preview goes under the form. */
#define SIDE_BY_SIDE_WIDTH 700

/* Reference-counted, because the dialog reads the progress while the worker writes it. */
typedef struct
{
  MkSheetOptions options;
  char *path; /* NULL to print */
  int n_dealt;
} Order;

struct _MkWorksheetDialog
{
  GtkWindow parent_instance;

  GtkOrientable *columns;
  MkWorksheetForm *form;
  MkSheetPreview *preview;
  GtkLabel *status;
  GtkWidget *progress_row;
  GtkProgressBar *progress;

  GtkFileChooserNative *chooser;
  MkSheetOptions options;
  gboolean options_are_good;
  Order *order; /* while it is being worked on */
  guint progress_source;
  MkJob job;
};

G_DEFINE_FINAL_TYPE (MkWorksheetDialog, mk_worksheet_dialog, GTK_TYPE_WINDOW)

static void
clear_order (gpointer order)
{
  g_free (((Order *) order)->path);
}

static void
release_order (gpointer order)
{
  g_atomic_rc_box_release_full (order, clear_order);
}

static void
enable_actions (MkWorksheetDialog *self)
{
  gboolean is_ready = self->options_are_good && self->order == NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.save", is_ready);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.print", is_ready);
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), self->order == NULL);
}

static void
show_status (MkWorksheetDialog *self, const char *message, gboolean is_error)
{
  mk_label_show_text (self->status, message);
  mk_widget_set_css_class (GTK_WIDGET (self->status), "error", is_error);
}

static void
drop_order (MkWorksheetDialog *self)
{
  mk_job_cancel (&self->job);
  g_clear_pointer (&self->order, release_order);
  g_clear_handle_id (&self->progress_source, g_source_remove);
}

static void
stop_work (MkWorksheetDialog *self)
{
  drop_order (self);
  gtk_widget_set_visible (self->progress_row, FALSE);
  enable_actions (self);
}

static void
on_form_changed (MkWorksheetDialog *self)
{
  g_autoptr (GError) error = NULL;

  self->options_are_good = mk_worksheet_form_read (self->form, &self->options, &error);
  if (self->options_are_good)
    mk_sheet_preview_show (self->preview, &self->options);
  else
    mk_sheet_preview_show_message (self->preview, error->message);
  show_status (self, NULL, FALSE);
  enable_actions (self);
}

static gpointer
make_in_thread (gpointer input, const MkStop *stop, GError **error)
{
  Order *order = input;
  g_autoptr (MkWorksheet) sheet =
      mk_worksheet_deal (&order->options, order->options.count, &order->n_dealt, stop, error);

  if (sheet == NULL || (order->path != NULL && !mk_pdf_save (sheet, order->path, stop, error)))
    return NULL;
  return g_steal_pointer (&sheet);
}

static void
on_printed (MkWorksheetDialog *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    show_status (self, _ ("The worksheet was sent to the printer."), FALSE);
  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  show_status (self, error != NULL ? error->message : _ ("Printing failed."), TRUE);
}

static void
send_to_printer (MkWorksheetDialog *self, MkWorksheet *sheet)
{
  g_autoptr (GtkPrintOperation) operation = mk_printing_new_operation (sheet);

  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (self),
                           NULL);
}

static void
on_made (gpointer owner, gpointer result, const GError *error)
{
  MkWorksheetDialog *self = owner;
  g_autoptr (MkWorksheet) sheet = result;
  g_autofree char *name =
      self->order->path != NULL ? g_filename_display_basename (self->order->path) : NULL;

  stop_work (self);
  if (sheet == NULL)
    show_status (self, error->message, TRUE);
  else if (name == NULL)
    send_to_printer (self, g_steal_pointer (&sheet));
  else
    {
      g_autofree char *message = g_strdup_printf (_ ("Saved as “%s”."), name);

      show_status (self, message, FALSE);
    }
}

static gboolean
show_progress (gpointer data)
{
  MkWorksheetDialog *self = data;

  gtk_progress_bar_set_fraction (self->progress, (double) g_atomic_int_get (&self->order->n_dealt)
                                                     / self->order->options.count);
  return G_SOURCE_CONTINUE;
}

static void
on_making_slow (gpointer owner)
{
  MkWorksheetDialog *self = owner;

  show_progress (self);
  self->progress_source = g_timeout_add (PROGRESS_MS, show_progress, self);
  gtk_widget_set_visible (self->progress_row, TRUE);
}

static void
make (MkWorksheetDialog *self, const char *path)
{
  static const MkJobKind making = { make_in_thread, release_order,
                                    (GDestroyNotify) mk_worksheet_free, on_made, on_making_slow };

  /* GTK warns if a text field is switched off while it has the focus. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  drop_order (self);
  self->order = g_atomic_rc_box_new0 (Order);
  *self->order = (Order){ self->options, g_strdup (path), 0 };
  mk_job_start (&self->job, &making, self, g_atomic_rc_box_acquire (self->order));
  show_status (self, NULL, FALSE);
  enable_actions (self);
}

void
mk_worksheet_dialog_save (MkWorksheetDialog *self, const char *path)
{
  make (self, path);
}

static void
on_file_chosen (MkWorksheetDialog *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  if (file != NULL && g_file_peek_path (file) != NULL)
    mk_worksheet_dialog_save (self, g_file_peek_path (file));
  else if (file != NULL)
    show_status (self, _ ("Choose a folder on this computer."), TRUE);
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MkWorksheetDialog *self = MK_WORKSHEET_DIALOG (widget);
  /* Translators: a file name; %u is the seed. */
  g_autofree char *name = g_strdup_printf (_ ("Worksheet %u.pdf"), self->options.request.seed);

  if (self->chooser != NULL)
    return;
  self->chooser = gtk_file_chooser_native_new (_ ("Save as PDF"), GTK_WINDOW (self),
                                               GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (self->chooser), name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (on_file_chosen), self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  make (MK_WORKSHEET_DIALOG (widget), NULL);
}

MkWorksheetDialog *
mk_worksheet_dialog_new (GtkWindow *parent, const MkPuzzle *puzzle)
{
  MkWorksheetDialog *self = g_object_new (MK_TYPE_WORKSHEET_DIALOG, "transient-for", parent, NULL);
  int width = gtk_widget_get_width (GTK_WIDGET (parent));

  if (width < SIDE_BY_SIDE_WIDTH)
    {
      gtk_orientable_set_orientation (self->columns, GTK_ORIENTATION_VERTICAL);
      gtk_window_set_default_size (GTK_WINDOW (self), width,
                                   gtk_widget_get_height (GTK_WIDGET (parent)));
    }
  mk_worksheet_form_fill (self->form, puzzle);
  return self;
}

static void
mk_worksheet_dialog_dispose (GObject *object)
{
  MkWorksheetDialog *self = MK_WORKSHEET_DIALOG (object);

  drop_order (self);
  if (self->chooser != NULL)
    gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (self->chooser));
  g_clear_object (&self->chooser);
  G_OBJECT_CLASS (mk_worksheet_dialog_parent_class)->dispose (object);
}

static void
mk_worksheet_dialog_class_init (MkWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_worksheet_dialog_dispose;

  gtk_widget_class_install_action (widget_class, "sheet.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "sheet.print", NULL, print);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "sheet.save",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "sheet.print",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (MK_TYPE_BUBBLE_HOST);
  g_type_ensure (MK_TYPE_SHEET_PREVIEW);
  g_type_ensure (MK_TYPE_WORKSHEET_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MK_TEMPLATE ("worksheet/worksheet-dialog"));
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, form);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, status);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, progress_row);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_form_changed);
  gtk_widget_class_bind_template_callback (widget_class, stop_work);
}

static void
mk_worksheet_dialog_init (MkWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
