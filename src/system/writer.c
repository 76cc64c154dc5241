/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "system/writer.h"

#include "system/change.h"
#include "system/file.h"
#include "system/job.h"
#include "system/object.h"
#include "system/os.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct _MkWriter
{
  GObject parent_instance;

  char *folder;
  gboolean is_shut_out;
  MkJob job;
  gboolean is_busy;
  char *problem;
  GAsyncQueue *asked; /* of MkChange, so that asking never waits for the disk */

  GMutex disk; /* for the files, and for the rest */
  GQueue waiting;
  GHashTable *protected; /* reasons, by the starts of names */
  int lock;
};

G_DEFINE_FINAL_TYPE (MkWriter, mk_writer, G_TYPE_OBJECT)

static guint changed_signal;
static guint trouble_signal;

/* With the disk's mutex */

static gboolean
take_lock (MkWriter *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, "lock", NULL);

  if (self->lock < 0 && !g_atomic_int_get (&self->is_shut_out))
    {
      g_mkdir_with_parents (self->folder, 0700);
      self->lock = mk_os_lock (path);
      if (self->lock < 0 && errno != EAGAIN)
        return mk_file_fail (self->folder, errno, error);
      /* For good, since what this copy has read is out of date once the other has gone. */
      g_atomic_int_set (&self->is_shut_out, self->lock < 0);
    }
  if (self->lock < 0)
    g_set_error_literal (
        error, G_FILE_ERROR, G_FILE_ERROR_AGAIN,
        _ ("Make24 is already open somewhere else, so this window saves nothing. Close both, and open one again."));
  return self->lock >= 0;
}

static void
take_asked (MkWriter *self)
{
  for (MkChange *change; (change = g_async_queue_try_pop (self->asked)) != NULL;)
    {
      for (GList *link = self->waiting.head, *next; link != NULL; link = next)
        {
          next = link->next;
          if (!mk_change_supersedes (change, link->data))
            continue;
          mk_change_free (link->data);
          g_queue_delete_link (&self->waiting, link);
        }
      g_queue_push_tail (&self->waiting, change);
    }
}

static gboolean
is_prefix (gpointer prefix, gpointer reason, gpointer name)
{
  return g_str_has_prefix (name, prefix);
}

static gboolean
make (MkWriter *self, const MkChange *change, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, change->name, NULL);
  const char *reason = g_hash_table_find (self->protected, is_prefix, change->name);

  if (reason != NULL)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_PERM, reason);
  return reason == NULL && take_lock (self, error) && mk_change_make (change, path, error);
}

/* Never stopped: each run does all that is waiting, so the newest one's end is the end of all. */
static gpointer
make_changes (gpointer writer, const MkStop *stop, GError **error)
{
  MkWriter *self = writer;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->disk);
  g_autoptr (GHashTable) failed = g_hash_table_new (g_str_hash, g_str_equal);

  take_asked (self);
  for (GList *link = self->waiting.head, *next; link != NULL; link = next)
    {
      MkChange *change = link->data;

      next = link->next;
      if (g_hash_table_contains (failed, change->name)
          || !make (self, change, *error == NULL ? error : NULL))
        g_hash_table_add (failed, change->name);
      else
        {
          mk_change_free (change);
          g_queue_delete_link (&self->waiting, link);
        }
    }
  return NULL;
}

/* Reading */

GBytes *
mk_writer_read (MkWriter *self, const char *name, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->disk);
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autofree char *bytes = NULL;
  g_autoptr (GError) cause = NULL;
  gsize length = 0;

  if (!g_file_get_contents (path, &bytes, &length, &cause) && cause->code != G_FILE_ERROR_NOENT
      && cause->code != G_FILE_ERROR_NOTDIR)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  GString *contents = g_string_new_len (bytes, (gssize) length);
  take_asked (self);
  for (const GList *link = self->waiting.head; link != NULL; link = link->next)
    if (g_str_equal (((MkChange *) link->data)->name, name))
      mk_change_preview (link->data, contents);
  return g_string_free_to_bytes (contents);
}

GStrv
mk_writer_list (MkWriter *self, const char *subfolder)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->disk);
  g_autofree char *path = g_build_filename (self->folder, subfolder, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    g_strv_builder_add (names, name);
  return g_strv_builder_end (names);
}

/* On the main thread */

static void
on_made (gpointer owner, gpointer result, const GError *error)
{
  MkWriter *self = owner;

  self->is_busy = FALSE;
  g_free (self->problem);
  self->problem = error != NULL ? g_strdup (error->message) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

void
mk_writer_try_again (MkWriter *self)
{
  static const MkJobKind making = { make_changes, g_object_unref, NULL, on_made };

  self->is_busy = TRUE;
  mk_job_start (&self->job, &making, self, g_object_ref (self));
}

gboolean
mk_writer_flush (MkWriter *self)
{
  g_autoptr (GError) error = NULL;

  mk_job_cancel (&self->job);
  make_changes (self, NULL, &error);
  on_made (self, NULL, error);
  return error == NULL;
}

/* Takes over @bytes. */
static void
ask (MkWriter *self, MkChangeKind kind, const char *name, GBytes *bytes, const char *header)
{
  const MkChange change = { kind, g_strdup (name), bytes, header };

  g_async_queue_push (self->asked, g_memdup2 (&change, sizeof change));
  mk_writer_try_again (self);
}

void
mk_writer_append (MkWriter *self, const char *name, const char *header, const char *line)
{
  ask (self, MK_CHANGE_APPEND, name, g_bytes_new (line, strlen (line)), header);
}

void
mk_writer_replace (MkWriter *self, const char *name, GBytes *contents)
{
  ask (self, MK_CHANGE_REPLACE, name, g_bytes_ref (contents), NULL);
}

void
mk_writer_remove (MkWriter *self, const char *name)
{
  ask (self, MK_CHANGE_REMOVE, name, NULL, NULL);
}

void
mk_writer_erase (MkWriter *self, const char *name)
{
  ask (self, MK_CHANGE_ERASE, name, NULL, NULL);
}

void
mk_writer_tell (MkWriter *self, const char *message)
{
  g_signal_emit (self, trouble_signal, 0, message);
}

void
mk_writer_set_aside (MkWriter *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *message = g_strdup_printf (
      _ ("“%s” is damaged. A copy is kept beside it, with “damaged” in its name."), shown);

  ask (self, MK_CHANGE_SET_ASIDE, name, NULL, NULL);
  mk_writer_tell (self, message);
}

void
mk_writer_protect (MkWriter *self, const char *prefix, const char *reason)
{
  g_mutex_lock (&self->disk);
  g_hash_table_insert (self->protected, g_strdup (prefix), g_strdup (reason));
  g_mutex_unlock (&self->disk);
  mk_writer_tell (self, reason);
}

gboolean
mk_writer_is_shut_out (MkWriter *self)
{
  return g_atomic_int_get (&self->is_shut_out);
}

gboolean
mk_writer_is_busy (MkWriter *self)
{
  return self->is_busy;
}

const char *
mk_writer_get_problem (MkWriter *self)
{
  return self->problem;
}

MkWriter *
mk_writer_new (const char *folder)
{
  MkWriter *self = g_object_new (MK_TYPE_WRITER, NULL);
  g_autoptr (GError) error = NULL;

  self->folder = g_strdup (folder);
  /* A folder that cannot be written is no problem until there is something to save. */
  if (!take_lock (self, &error) && self->is_shut_out)
    self->problem = g_strdup (error->message);
  return self;
}

static void
mk_writer_finalize (GObject *object)
{
  MkWriter *self = MK_WRITER (object);

  if (self->lock >= 0)
    g_close (self->lock, NULL);
  mk_job_cancel (&self->job);
  g_async_queue_unref (self->asked);
  g_queue_clear_full (&self->waiting, mk_change_free);
  g_hash_table_unref (self->protected);
  g_mutex_clear (&self->disk);
  g_free (self->problem);
  g_free (self->folder);
  G_OBJECT_CLASS (mk_writer_parent_class)->finalize (object);
}

static void
mk_writer_class_init (MkWriterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_writer_finalize;
  changed_signal = mk_signal_new (klass, "changed", 0);
  trouble_signal = mk_signal_new (klass, "trouble", 1, G_TYPE_STRING);
}

static void
mk_writer_init (MkWriter *self)
{
  self->lock = -1;
  self->asked = g_async_queue_new_full (mk_change_free);
  self->protected = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_mutex_init (&self->disk);
}
