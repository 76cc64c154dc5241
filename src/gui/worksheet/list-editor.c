/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/list-editor.h"

#include "gui/widgets/announcer.h"
#include "gui/widgets/file-chooser.h"
#include "gui/widgets/widget-utils.h"
#include "gui/worksheet/hand-list.h"
#include "gui/worksheet/list-report.h"
#include "text/list-reader.h"

#include <glib/gi18n.h>

struct _MkListEditor
{
  GtkBox parent_instance;

  GtkTextView *view;
  GtkLabel *faults;
  GtkLabel *summary;

  MkHandList *list;
  GCancellable *pasting;
};

G_DEFINE_FINAL_TYPE (MkListEditor, mk_list_editor, GTK_TYPE_BOX)

static guint changed_signal;

void
mk_list_editor_set_puzzle (MkListEditor *self, const MkPuzzle *puzzle)
{
  g_return_if_fail (MK_IS_LIST_EDITOR (self));
  mk_hand_list_set_puzzle (self->list, puzzle);
}

MkHandSource *
mk_list_editor_read (MkListEditor *self, GError **error)
{
  g_autoptr (GArray) puzzles = NULL;
  const MkListState *state;

  g_return_val_if_fail (MK_IS_LIST_EDITOR (self), NULL);
  state = mk_hand_list_get_state (self->list);
  if (state->rows != NULL)
    puzzles = mk_list_get_puzzles (state->rows, error);
  else
    g_propagate_error (error, g_error_copy (state->error));
  return puzzles != NULL ? mk_hand_source_new_listed (puzzles) : NULL;
}

static void
tell (MkListEditor *self, GtkLabel *label, const char *text, gboolean aloud)
{
  if (aloud && *text != '\0' && gtk_widget_get_mapped (GTK_WIDGET (self))
      && !g_str_equal (text, gtk_label_get_text (label)))
    mk_announce (self, text);
  mk_label_show_text (label, text);
}

static void
show_state (MkListEditor *self, const MkListState *state)
{
  const gboolean is_empty = g_error_matches (state->error, MK_INPUT_ERROR, MK_INPUT_ERROR_EMPTY);
  g_autofree char *faults = state->rows != NULL ? mk_list_report_faults (state->rows)
                                                : g_strdup (is_empty ? "" : state->error->message);
  g_autofree char *summary = state->rows != NULL
                                 ? mk_list_report_summary (state->rows, state->unsolvable)
                                 : g_strdup (is_empty ? state->error->message : "");

  tell (self, self->summary, summary, *faults == '\0');
  tell (self, self->faults, faults, TRUE);
}

static void
on_reported (MkListEditor *self)
{
  const MkListState *state = mk_hand_list_get_state (self->list);

  if (!g_error_matches (state->error, G_IO_ERROR, G_IO_ERROR_PENDING))
    show_state (self, state);
  if (state->unsolvable == NULL)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_refused (MkListEditor *self, const char *message)
{
  mk_label_show_text (self->faults, message);
  mk_announce (self, message);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (text != NULL && *text != '\0')
    mk_hand_list_replace (MK_LIST_EDITOR (data)->list, text);
  else
    on_refused (data, _ ("There is nothing to paste. Copy some hands first."));
}

static void
paste (MkListEditor *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->pasting,
                                 on_pasted, self);
}

static void
on_file_chosen (gpointer owner, const char *path, const GError *error)
{
  if (path != NULL)
    mk_hand_list_open (MK_LIST_EDITOR (owner)->list, path);
  else
    on_refused (owner, error->message);
}

static void
choose_file (MkListEditor *self)
{
  mk_file_chooser_open (self, _ ("Open a List of Hands"), on_file_chosen);
}

static void
mk_list_editor_dispose (GObject *object)
{
  MkListEditor *self = MK_LIST_EDITOR (object);

  g_cancellable_cancel (self->pasting);
  g_clear_object (&self->pasting);
  g_clear_object (&self->list);
  G_OBJECT_CLASS (mk_list_editor_parent_class)->dispose (object);
}

static void
mk_list_editor_class_init (MkListEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mk_list_editor_dispose;

  changed_signal = g_signal_new ("changed", MK_TYPE_LIST_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, MK_TEMPLATE ("worksheet/list-editor"));
  gtk_widget_class_bind_template_child (widget_class, MkListEditor, view);
  gtk_widget_class_bind_template_child (widget_class, MkListEditor, faults);
  gtk_widget_class_bind_template_child (widget_class, MkListEditor, summary);
  gtk_widget_class_bind_template_callback (widget_class, paste);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
}

static void
mk_list_editor_init (MkListEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pasting = g_cancellable_new ();
  self->list = g_object_new (MK_TYPE_HAND_LIST, NULL);
  gtk_text_view_set_buffer (self->view, GTK_TEXT_BUFFER (self->list));
  g_signal_connect_object (self->list, "reported", G_CALLBACK (on_reported), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
}
