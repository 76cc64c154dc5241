/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/worksheet-dialog.h"

#include "gui/model/settings.h"
#include "gui/widgets/widget-utils.h"
#include "gui/worksheet/hands-form.h"
#include "gui/worksheet/output-bar.h"
#include "gui/worksheet/sheet-form.h"
#include "gui/worksheet/sheet-preview.h"
#include "print/sheet-words.h"
#include "text/typed.h"

#include <glib/gi18n.h>

/* Below this, the preview goes under the forms. */
#define SIDE_BY_SIDE_WIDTH 700

struct _MkWorksheetDialog
{
  GtkWindow parent_instance;

  GtkBox *columns;
  GtkWidget *scroller;
  GtkBox *column;
  GtkBox *forms;
  MkSheetForm *sheet_form;
  MkOutputBar *output;
  MkSheetPreview *preview;

  /* One or the other: */
  MkHandsForm *hands_form;
  MkHandSource *given;
};

G_DEFINE_FINAL_TYPE (MkWorksheetDialog, mk_worksheet_dialog, GTK_TYPE_WINDOW)

static void
show_sheet (MkWorksheetDialog *self, const MkSheetOptions *options, const MkHandSource *source)
{
  const MkSheetPlan plan = mk_sheet_plan (options, source);
  g_autofree char *title = mk_sheet_word_usual_title (&plan);

  mk_sheet_form_set_usual_title (self->sheet_form, title);
  mk_sheet_preview_show (self->preview, options, source);
  mk_output_bar_offer (self->output, options, source);
}

static void
on_form_changed (MkWorksheetDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MkHandSource) source = self->given != NULL
                                        ? mk_hand_source_copy (self->given)
                                        : mk_hands_form_read (self->hands_form, &error);
  MkSheetOptions options;

  if (source != NULL && mk_sheet_form_read (self->sheet_form, &options, &error))
    show_sheet (self, &options, source);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PENDING))
    mk_output_bar_withhold (self->output, NULL);
  else if (error != NULL)
    {
      /* A list or a number that is yet to be written is no mistake. */
      const gboolean is_empty = g_error_matches (error, MK_INPUT_ERROR, MK_INPUT_ERROR_EMPTY);

      mk_sheet_preview_clear (self->preview);
      mk_output_bar_withhold (self->output, is_empty ? NULL : error->message);
    }
}

void
mk_worksheet_dialog_save (MkWorksheetDialog *self, const char *path)
{
  g_return_if_fail (MK_IS_WORKSHEET_DIALOG (self) && path != NULL);
  mk_output_bar_save (self->output, path);
}

static MkWorksheetDialog *
build (GtkWindow *parent, GSettings *settings, GtkWidget *hands, const char *title)
{
  MkWorksheetDialog *self = g_object_new (MK_TYPE_WORKSHEET_DIALOG, "transient-for", parent, NULL);
  const int width = gtk_widget_get_width (GTK_WIDGET (parent));
  const gboolean is_narrow = width < SIDE_BY_SIDE_WIDTH;

  gtk_box_prepend (self->forms, hands);
  self->preview = g_object_new (MK_TYPE_SHEET_PREVIEW, "hexpand", TRUE, NULL);
  g_signal_connect_object (self->preview, "failed", G_CALLBACK (mk_output_bar_withhold),
                           self->output, G_CONNECT_SWAPPED);
  gtk_box_append (is_narrow ? self->column : self->columns, GTK_WIDGET (self->preview));
  gtk_widget_set_hexpand (self->scroller, is_narrow);
  mk_widget_set_css_class (GTK_WIDGET (self->forms), "beside-preview", !is_narrow);
  if (is_narrow)
    gtk_window_set_default_size (GTK_WINDOW (self), width,
                                 gtk_widget_get_height (GTK_WIDGET (parent)));
  mk_sheet_form_fill (self->sheet_form, settings, title);
  mk_output_bar_set_settings (self->output, settings);
  return self;
}

MkWorksheetDialog *
mk_worksheet_dialog_new (GtkWindow *parent, const MkPuzzle *puzzle)
{
  g_autoptr (GSettings) settings = mk_settings_new_for (MK_WORKSHEET_SCHEMA, NULL);
  g_autoptr (GSettings) hands_settings = g_settings_get_child (settings, "hands");
  MkWorksheetDialog *self;
  GtkWidget *form;

  g_return_val_if_fail (GTK_IS_WINDOW (parent) && puzzle != NULL, NULL);
  form = mk_hands_form_new (hands_settings, FALSE);
  mk_hands_form_set_puzzle (MK_HANDS_FORM (form), puzzle);
  self = build (parent, settings, form, "");
  self->hands_form = MK_HANDS_FORM (form);
  g_signal_connect_object (form, "changed", G_CALLBACK (on_form_changed), self, G_CONNECT_SWAPPED);
  on_form_changed (self);
  return self;
}

MkWorksheetDialog *
mk_worksheet_dialog_new_for_puzzles (GtkWindow *parent, GArray *puzzles, const char *title)
{
  g_autoptr (GSettings) settings = mk_settings_new_for (MK_WORKSHEET_SCHEMA, NULL);
  g_autofree char *short_title = NULL;
  g_autofree char *count = NULL;
  MkWorksheetDialog *self;

  g_return_val_if_fail (GTK_IS_WINDOW (parent) && puzzles != NULL && puzzles->len > 0, NULL);
  title = title != NULL ? title : "";
  short_title = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MK_SHEET_MAX_TITLE));
  count = g_strdup_printf (ngettext ("%d puzzle", "%d puzzles", puzzles->len), (int) puzzles->len);
  self = build (parent, settings,
                g_object_new (GTK_TYPE_LABEL, "label", count, "xalign", 0.0, NULL), short_title);
  self->given = mk_hand_source_new_listed (puzzles);
  on_form_changed (self);
  return self;
}

static void
on_busy_changed (MkWorksheetDialog *self, gboolean is_busy)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->forms), !is_busy);
}

static void
mk_worksheet_dialog_finalize (GObject *object)
{
  g_clear_pointer (&MK_WORKSHEET_DIALOG (object)->given, mk_hand_source_free);
  G_OBJECT_CLASS (mk_worksheet_dialog_parent_class)->finalize (object);
}

static void
mk_worksheet_dialog_class_init (MkWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mk_worksheet_dialog_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (MK_TYPE_OUTPUT_BAR);
  g_type_ensure (MK_TYPE_SHEET_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MK_TEMPLATE ("worksheet/worksheet-dialog"));
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, column);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, forms);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, sheet_form);
  gtk_widget_class_bind_template_child (widget_class, MkWorksheetDialog, output);
  gtk_widget_class_bind_template_callback (widget_class, on_form_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_busy_changed);
}

static void
mk_worksheet_dialog_init (MkWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
