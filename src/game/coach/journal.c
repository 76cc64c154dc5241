/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define FORMAT 1
#define SIGNATURE "make24\t"
#define HEADER SIGNATURE G_STRINGIFY (FORMAT) "\n"

/* The last field of every line. Without it, a torn line could pass for a shorter one. */
#define END_MARK ";"

#define MAX_FIELDS 32

struct MkJournal
{
  char *folder;
  char *path;
  GAsyncQueue *added; /* so that adding never waits for the disk */

  GMutex lock; /* for the file and @unsaved */
  GQueue unsaved;
};

GQuark
mk_journal_error_quark (void)
{
  return g_quark_from_static_string ("mk-journal-error");
}

MkJournal *
mk_journal_new (const char *folder, const char *name)
{
  MkJournal *self;

  g_return_val_if_fail (folder != NULL && name != NULL, NULL);
  self = g_atomic_rc_box_new0 (MkJournal);
  self->folder = g_strdup (folder);
  self->path = g_build_filename (folder, name, NULL);
  self->added = g_async_queue_new_full (g_free);
  g_mutex_init (&self->lock);
  return self;
}

MkJournal *
mk_journal_ref (MkJournal *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MkJournal *self = data;

  g_free (self->folder);
  g_free (self->path);
  g_async_queue_unref (self->added);
  g_queue_clear_full (&self->unsaved, g_free);
  g_mutex_clear (&self->lock);
}

void
mk_journal_unref (MkJournal *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
mk_journal_add (MkJournal *self, char *line)
{
  g_return_if_fail (self != NULL && line != NULL);
  g_async_queue_push (self->added, g_strconcat (line, "\t" END_MARK, NULL));
  g_free (line);
}

static void
take_added (MkJournal *self)
{
  char *line;

  while ((line = g_async_queue_try_pop (self->added)) != NULL)
    g_queue_push_tail (&self->unsaved, line);
}

/* Reports errno. */
static gboolean
fail (MkJournalError code, GError **error)
{
  const char *cause = g_strerror (errno);

  g_set_error (error, MK_JOURNAL_ERROR, (int) code,
               code == MK_JOURNAL_ERROR_READ
                   ? _ ("Saved progress cannot be read (%s). You can still play.")
                   : _ ("Progress cannot be saved (%s). You can still play."),
               cause);
  return FALSE;
}

/* A damaged header is one more damaged line. */
static gboolean
check_format (int file, GError **error)
{
  char start[32] = { 0 };

  if (pread (file, start, sizeof start - 1, 0) <= 0 || !g_str_has_prefix (start, SIGNATURE)
      || g_ascii_strtoll (start + strlen (SIGNATURE), NULL, 10) <= FORMAT)
    return TRUE;
  g_set_error_literal (error, MK_JOURNAL_ERROR, MK_JOURNAL_ERROR_LATER_FORMAT,
                       _ ("This progress was saved by a newer Make24. You can still play, but "
                          "new rounds will not be saved."));
  return FALSE;
}

static gboolean
write_text (int file, const char *text)
{
  while (*text != '\0')
    {
      const gssize n_written = write (file, text, strlen (text));

      if (n_written < 0 && errno != EINTR)
        return FALSE;
      text += MAX (n_written, 0);
    }
  return TRUE;
}

/* A new file is not safe until its name is on disk too. */
static void
sync_folder (const MkJournal *self)
{
  const int folder = open (self->folder, O_RDONLY | O_CLOEXEC);

  if (folder >= 0)
    {
      fsync (folder);
      close (folder);
    }
}

/* Begins a new file, or closes off a torn line. */
static gboolean
start_line (const MkJournal *self, int file)
{
  const off_t size = lseek (file, 0, SEEK_END);
  char last = '\0';

  if (size == 0)
    {
      sync_folder (self);
      return write_text (file, HEADER);
    }
  return (pread (file, &last, 1, size - 1) == 1 && last == '\n') || write_text (file, "\n");
}

static gboolean
write_unsaved (MkJournal *self, int file)
{
  if (!start_line (self, file))
    return FALSE;
  while (!g_queue_is_empty (&self->unsaved))
    {
      /* A line counts once its end mark is there, and must not be written again after that. */
      if (!write_text (file, g_queue_peek_head (&self->unsaved)))
        return FALSE;
      g_free (g_queue_pop_head (&self->unsaved));
      if (!write_text (file, "\n"))
        return FALSE;
    }
  return fsync (file) == 0;
}

static gboolean
save_unsaved (MkJournal *self, GError **error)
{
  gboolean saved;
  int file;

  if (g_mkdir_with_parents (self->folder, 0700) != 0)
    return fail (MK_JOURNAL_ERROR_WRITE, error);
  file = open (self->path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
  if (file < 0)
    return fail (MK_JOURNAL_ERROR_WRITE, error);
  saved = check_format (file, error)
          && (write_unsaved (self, file) || fail (MK_JOURNAL_ERROR_WRITE, error));
  close (file);
  return saved;
}

gboolean
mk_journal_save (MkJournal *self, GError **error)
{
  gboolean saved;

  g_return_val_if_fail (self != NULL, FALSE);
  g_mutex_lock (&self->lock);
  take_added (self);
  saved = g_queue_is_empty (&self->unsaved) || save_unsaved (self, error);
  g_mutex_unlock (&self->lock);
  return saved;
}

static void
read_line (char *line, MkLineFunc func, gpointer data)
{
  char *fields[MAX_FIELDS] = { g_strchomp (line) };
  int last = 0;

  for (char *tab = strchr (line, '\t'); tab != NULL && last + 1 < MAX_FIELDS;
       tab = strchr (tab, '\t'))
    {
      *tab++ = '\0';
      fields[++last] = tab;
    }
  if (last > 0 && g_str_equal (fields[last], END_MARK))
    func (fields, last, data);
}

static gboolean
read_file (FILE *file, MkLineFunc func, gpointer data, const MkStop *stop, GError **error)
{
  char *line = NULL;
  size_t room = 0;
  gboolean is_whole;

  if (!check_format (fileno (file), error))
    return FALSE;
  while (!mk_stop_requested (stop) && getline (&line, &room, file) > 0)
    read_line (line, func, data);
  is_whole = !ferror (file) || fail (MK_JOURNAL_ERROR_READ, error);
  free (line);
  return is_whole;
}

gboolean
mk_journal_read (MkJournal *self, MkLineFunc func, gpointer data, const MkStop *stop,
                 GError **error)
{
  gboolean is_whole;
  FILE *file;

  g_return_val_if_fail (self != NULL && func != NULL, FALSE);
  g_mutex_lock (&self->lock);
  file = fopen (self->path, "re");
  if (file == NULL)
    is_whole = errno == ENOENT || errno == ENOTDIR || fail (MK_JOURNAL_ERROR_READ, error);
  else
    {
      is_whole = read_file (file, func, data, stop, error);
      fclose (file);
    }

  take_added (self);
  for (const GList *link = self->unsaved.head; link != NULL; link = link->next)
    {
      g_autofree char *line = g_strdup (link->data);

      read_line (line, func, data);
    }
  g_mutex_unlock (&self->lock);
  return is_whole;
}
