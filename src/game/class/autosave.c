/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/class/autosave.h"

#include "system/file.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

struct _MkAutosave
{
  GObject parent_instance;

  char *path;
  gboolean has_failed;

  GMutex writing; /* is held for a whole write, so that writes keep their order */
  GMutex lock;    /* guards the next two */
  gboolean is_due;
  char *text;
};

G_DEFINE_FINAL_TYPE (MkAutosave, mk_autosave, G_TYPE_OBJECT)

static guint failed_signal;

MkAutosave *
mk_autosave_new (const char *path)
{
  MkAutosave *self = g_object_new (MK_TYPE_AUTOSAVE, NULL);

  self->path = g_strdup (path);
  return self;
}

static void
write_if_due (MkAutosave *self, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *text = NULL;
  gboolean is_due;

  g_mutex_lock (&self->writing);
  g_mutex_lock (&self->lock);
  text = g_steal_pointer (&self->text);
  is_due = self->is_due;
  self->is_due = FALSE;
  g_mutex_unlock (&self->lock);

  if (text != NULL)
    {
      g_mkdir_with_parents (folder, 0700);
      mk_file_replace (self->path, text, strlen (text), error);
    }
  else if (is_due)
    g_remove (self->path);
  g_mutex_unlock (&self->writing);
}

static void
write_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;

  write_if_due (self, &error);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_written (GObject *object, GAsyncResult *task, gpointer data)
{
  MkAutosave *self = MK_AUTOSAVE (object);
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (task), &error) || self->has_failed)
    return;
  self->has_failed = TRUE;
  g_signal_emit (self, failed_signal, 0, error->message);
}

void
mk_autosave_put (MkAutosave *self, char *text)
{
  g_autoptr (GTask) task = NULL;
  gboolean was_due;

  g_return_if_fail (MK_IS_AUTOSAVE (self));
  g_mutex_lock (&self->lock);
  g_free (self->text);
  self->text = text;
  was_due = self->is_due;
  self->is_due = TRUE;
  g_mutex_unlock (&self->lock);
  if (was_due)
    return;
  task = g_task_new (self, NULL, on_written, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

void
mk_autosave_flush (MkAutosave *self)
{
  g_return_if_fail (MK_IS_AUTOSAVE (self));
  write_if_due (self, NULL);
}

static void
mk_autosave_finalize (GObject *object)
{
  MkAutosave *self = MK_AUTOSAVE (object);

  g_mutex_clear (&self->writing);
  g_mutex_clear (&self->lock);
  g_free (self->path);
  G_OBJECT_CLASS (mk_autosave_parent_class)->finalize (object);
}

static void
mk_autosave_class_init (MkAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_autosave_finalize;
  failed_signal = g_signal_new ("failed", MK_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mk_autosave_init (MkAutosave *self)
{
  g_mutex_init (&self->writing);
  g_mutex_init (&self->lock);
}
