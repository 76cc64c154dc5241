/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A file of tab-separated lines that only ever grows. docs/coach.md gives the format.
 *
 * Any thread may use a journal. Only reading and saving touch the disk. */
#pragma once

#include "core/stop.h"

#define MK_JOURNAL_ERROR (mk_journal_error_quark ())

typedef enum
{
  MK_JOURNAL_ERROR_READ,
  MK_JOURNAL_ERROR_WRITE,
  MK_JOURNAL_ERROR_LATER_FORMAT,
} MkJournalError;

typedef struct MkJournal MkJournal;

/* Gets the fields of a whole line, which it may write over. There is at least one. */
typedef void (*MkLineFunc) (char **fields, int n_fields, gpointer data);

GQuark mk_journal_error_quark (void);

MkJournal *mk_journal_new (const char *folder, const char *name);
MkJournal *mk_journal_ref (MkJournal *self);
void mk_journal_unref (MkJournal *self);

/* Takes over @line, which has no line break, and keeps it until it is saved. */
void mk_journal_add (MkJournal *self, char *line);

/* Appends and syncs the lines that were added. Any that fail are kept for the next time. */
gboolean mk_journal_save (MkJournal *self, GError **error);

/* Goes through the lines, saved or not, until it is stopped. A missing file has none. */
gboolean mk_journal_read (MkJournal *self, MkLineFunc func, gpointer data, const MkStop *stop,
                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkJournal, mk_journal_unref)
