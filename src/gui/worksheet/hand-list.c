/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/worksheet/hand-list.h"

#include "gui/model/settings.h"
#include "gui/worksheet/list-work.h"
#include "system/job.h"
#include "text/list-reader.h"

#include <glib/gi18n.h>

struct _MkHandList
{
  GtkTextBuffer parent_instance;

  GSettings *settings;
  MkPuzzle puzzle;
  gboolean has_puzzle;
  MkListState state;
  MkJob reading;
  MkJob loading;
};

G_DEFINE_FINAL_TYPE (MkHandList, mk_hand_list, GTK_TYPE_TEXT_BUFFER)

static guint reported_signal;
static guint refused_signal;

static char *
copy_text (MkHandList *self)
{
  char *text;

  g_object_get (self, "text", &text, NULL);
  return text;
}

static void
forget (MkListState *state)
{
  g_clear_pointer (&state->rows, g_array_unref);
  g_clear_pointer (&state->unsolvable, g_array_unref);
  g_clear_error (&state->error);
}

static void
mark_line (MkHandList *self, int line, const char *tag)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (self), &start, line - 1);
  gtk_text_buffer_get_iter_at_line (GTK_TEXT_BUFFER (self), &end, line);
  gtk_text_buffer_apply_tag_by_name (GTK_TEXT_BUFFER (self), tag, &start, &end);
}

static void
report (MkHandList *self)
{
  const MkListState *state = &self->state;
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self), &start, &end);
  gtk_text_buffer_remove_all_tags (GTK_TEXT_BUFFER (self), &start, &end);
  for (guint i = 0; state->rows != NULL && i < state->rows->len; i++)
    {
      const MkListRow *row = &g_array_index (state->rows, MkListRow, i);

      if (row->kind != MK_ROW_HAND)
        mark_line (self, row->line, row->kind == MK_ROW_BAD ? "bad" : "skipped");
    }
  for (guint i = 0; state->unsolvable != NULL && i < state->unsolvable->len; i++)
    mark_line (self, g_array_index (state->unsolvable, int, i), "unsolvable");
  g_signal_emit (self, reported_signal, 0);
}

static void
on_checked (gpointer owner, gpointer lines, const GError *error)
{
  MK_HAND_LIST (owner)->state.unsolvable = lines;
  report (owner);
}

/* The hands can be used at once, since finding those with no solution may take minutes. */
static void
on_read (gpointer owner, gpointer rows, const GError *error)
{
  static const MkJobKind checking = { mk_list_work_check, (GDestroyNotify) g_array_unref,
                                      (GDestroyNotify) g_array_unref, on_checked };
  MkHandList *self = owner;

  forget (&self->state);
  self->state = (MkListState){ rows, error != NULL ? g_error_copy (error) : NULL };
  mk_settings_store (self->settings, "list", g_variant_new_take_string (copy_text (self)));
  if (rows != NULL)
    mk_job_start (&self->reading, &checking, self, g_array_ref (rows));
  report (self);
}

static void
start_reading (MkHandList *self)
{
  static const MkJobKind reading = { mk_list_work_read, mk_list_text_free,
                                     (GDestroyNotify) g_array_unref, on_read };
  MkListText input = { .puzzle = self->puzzle };

  forget (&self->state);
  self->state.error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_PENDING, _ ("Reading the list…"));
  if (!self->has_puzzle)
    return;
  input.text = copy_text (self);
  mk_job_start (&self->reading, &reading, self, g_memdup2 (&input, sizeof input));
  g_signal_emit (self, reported_signal, 0);
}

void
mk_hand_list_set_puzzle (MkHandList *self, const MkPuzzle *puzzle)
{
  g_return_if_fail (MK_IS_HAND_LIST (self) && puzzle != NULL);
  if (self->has_puzzle && mk_puzzle_equal (&self->puzzle, puzzle))
    return;
  self->puzzle = *puzzle;
  self->has_puzzle = TRUE;
  start_reading (self);
}

/* GTK lays text out on the main thread, and would take many seconds over more than this. */
static gboolean
admit (MkHandList *self, const char *text, gsize length, gsize length_kept)
{
  const char *refusal = NULL;
  gsize row_length = 0;

  if (length + length_kept > MK_MAX_LIST_BYTES)
    refusal = _ ("The list is too large: the limit is 1 MB.");
  for (gsize i = 0; i < length && refusal == NULL; i++)
    {
      row_length = text[i] == '\n' || text[i] == '\r' ? 0 : row_length + 1;
      if (row_length > MK_MAX_HAND_BYTES)
        refusal = _ ("That is not a list: it has a row that is far too long for a hand.");
    }
  if (refusal != NULL)
    g_signal_emit (self, refused_signal, 0, refusal);
  return refusal == NULL;
}

void
mk_hand_list_replace (MkHandList *self, const char *text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter start;
  GtkTextIter end;

  g_return_if_fail (MK_IS_HAND_LIST (self) && text != NULL);
  if (!admit (self, text, strlen (text), 0))
    return;
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
}

static void
on_loaded (gpointer owner, gpointer result, const GError *error)
{
  g_autofree char *text = result;

  if (text != NULL)
    mk_hand_list_replace (owner, text);
  else
    g_signal_emit (owner, refused_signal, 0, error->message);
}

void
mk_hand_list_open (MkHandList *self, const char *path)
{
  static const MkJobKind loading = { mk_list_work_load, g_free, g_free, on_loaded };

  g_return_if_fail (MK_IS_HAND_LIST (self) && path != NULL);
  mk_job_start (&self->loading, &loading, self, g_strdup (path));
}

const MkListState *
mk_hand_list_get_state (MkHandList *self)
{
  g_return_val_if_fail (MK_IS_HAND_LIST (self), NULL);
  return &self->state;
}

/* While this list is being read, it is newer than the stored one. */
static void
on_stored_list_changed (MkHandList *self)
{
  g_autofree char *stored = g_settings_get_string (self->settings, "list");
  g_autofree char *text = copy_text (self);

  if (!g_str_equal (stored, text)
      && !(self->has_puzzle && g_error_matches (self->state.error, G_IO_ERROR, G_IO_ERROR_PENDING)))
    gtk_text_buffer_set_text (GTK_TEXT_BUFFER (self), stored, -1);
}

static void
mk_hand_list_insert_text (GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int length)
{
  g_autofree char *kept = copy_text (MK_HAND_LIST (buffer));

  if (admit (MK_HAND_LIST (buffer), text, (gsize) length, strlen (kept)))
    GTK_TEXT_BUFFER_CLASS (mk_hand_list_parent_class)->insert_text (buffer, place, text, length);
}

static void
mk_hand_list_dispose (GObject *object)
{
  MkHandList *self = MK_HAND_LIST (object);

  mk_job_cancel (&self->reading);
  mk_job_cancel (&self->loading);
  forget (&self->state);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (mk_hand_list_parent_class)->dispose (object);
}

/* The colours are pale enough to lie under light text and dark. */
static void
mk_hand_list_constructed (GObject *object)
{
  MkHandList *self = MK_HAND_LIST (object);
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (object);

  G_OBJECT_CLASS (mk_hand_list_parent_class)->constructed (object);
  gtk_text_buffer_create_tag (buffer, "skipped", "strikethrough", TRUE, "paragraph-background",
                              "rgba(128, 128, 128, 0.15)", NULL);
  gtk_text_buffer_create_tag (buffer, "bad", "underline", PANGO_UNDERLINE_ERROR,
                              "paragraph-background", "rgba(224, 27, 36, 0.25)", NULL);
  gtk_text_buffer_create_tag (buffer, "unsolvable", "paragraph-background",
                              "rgba(229, 165, 10, 0.3)", NULL);
  g_signal_connect (self, "changed", G_CALLBACK (start_reading), NULL);
  g_signal_connect_object (self->settings, "changed::list", G_CALLBACK (on_stored_list_changed),
                           self, G_CONNECT_SWAPPED);
  on_stored_list_changed (self);
  start_reading (self);
}

static void
mk_hand_list_class_init (MkHandListClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = mk_hand_list_constructed;
  G_OBJECT_CLASS (klass)->dispose = mk_hand_list_dispose;
  GTK_TEXT_BUFFER_CLASS (klass)->insert_text = mk_hand_list_insert_text;

  reported_signal = g_signal_new ("reported", MK_TYPE_HAND_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", MK_TYPE_HAND_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mk_hand_list_init (MkHandList *self)
{
  self->settings = mk_settings_new_for (MK_WORKSHEET_SCHEMA, NULL);
}
