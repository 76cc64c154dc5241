/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/roster.h"

#include "game/coach/history.h"
#include "system/job.h"

struct _MkRoster
{
  GObject parent_instance;

  MkRecords format_1_records;
  MkPlayers *players;   /* NULL until the list is read */
  gboolean is_list_bad; /* then numbers might be somebody else's, so nothing is saved */
  guint troubles_told;  /* a bit for each MkJournalError */

  MkJob loading;
  MkJob saving;
  gboolean is_saving;
};

G_DEFINE_FINAL_TYPE (MkRoster, mk_roster, G_TYPE_OBJECT)

static guint changed_signal;
static guint leaving_signal;
static guint trouble_signal;

static void
tell_change (MkRoster *self, const GError *error)
{
  g_signal_emit (self, changed_signal, 0);
  if (error != NULL && (self->troubles_told & 1U << error->code) == 0)
    {
      self->troubles_told |= 1U << error->code;
      g_signal_emit (self, trouble_signal, 0, error->message);
    }
}

/* Saving. Each job saves every journal, so the newest one's end is the end of them all. */

static GPtrArray *
list_journals (MkRoster *self)
{
  GPtrArray *journals = g_ptr_array_new_with_free_func ((GDestroyNotify) mk_journal_unref);
  const MkPlayers *players = self->players;

  if (players == NULL || self->is_list_bad)
    return journals;
  g_ptr_array_add (journals, mk_journal_ref (players->journal));
  for (guint i = 0; i < players->all->len; i++)
    g_ptr_array_add (journals, mk_journal_ref (((MkPlayer *) players->all->pdata[i])->history));
  for (guint i = 0; i < players->removed->len; i++)
    g_ptr_array_add (journals, mk_journal_ref (((MkPlayer *) players->removed->pdata[i])->history));
  return journals;
}

static gpointer
save_journals (gpointer input, const MkStop *stop, GError **error)
{
  const GPtrArray *journals = input;

  for (guint i = 0; i < journals->len; i++)
    mk_journal_save (journals->pdata[i], *error == NULL ? error : NULL);
  return NULL;
}

static void
on_saved (gpointer owner, gpointer result, const GError *error)
{
  MK_ROSTER (owner)->is_saving = FALSE;
  tell_change (owner, error);
}

static void
save (MkRoster *self)
{
  static const MkJobKind kind = { save_journals, (GDestroyNotify) g_ptr_array_unref, NULL,
                                  on_saved };

  self->is_saving = TRUE;
  mk_job_start (&self->saving, &kind, self, list_journals (self));
}

/* Loading. What could be read is of use even where the rest could not. */

typedef struct
{
  MkPlayers *players;
  MkProgress *progress;
  GError *error;
} Loaded;

static void
free_loaded (gpointer data)
{
  Loaded *loaded = data;

  g_clear_pointer (&loaded->players, mk_players_free);
  g_clear_pointer (&loaded->progress, mk_progress_free);
  g_clear_error (&loaded->error);
  g_free (loaded);
}

static gpointer
load_history (gpointer history, const MkStop *stop, GError **error)
{
  Loaded *loaded = g_new0 (Loaded, 1);

  loaded->progress = mk_history_load (history, stop, &loaded->error);
  return loaded;
}

static void
set_records (MkRoster *self, const MkRecords *records)
{
  MkPlayer *player = self->players->current;

  mk_progress_set_records (player->progress, records);
  mk_history_add_records (player->history, records);
  save (self);
}

static void
on_history_loaded (gpointer owner, gpointer result, const GError *error)
{
  MkRoster *self = owner;
  Loaded *loaded = result;
  MkPlayer *player = self->players->current;

  player->progress = g_steal_pointer (&loaded->progress);
  /* The line that this adds is what keeps it from happening again. */
  if (player->number == 1 && loaded->error == NULL && mk_progress_is_new (player->progress)
      && !mk_records_are_empty (&self->format_1_records))
    set_records (self, &self->format_1_records);
  tell_change (self, loaded->error);
  free_loaded (loaded);
}

static void
load_current (MkRoster *self)
{
  static const MkJobKind kind = { load_history, (GDestroyNotify) mk_journal_unref, free_loaded,
                                  on_history_loaded };
  const MkPlayer *player = self->players->current;

  mk_job_cancel (&self->loading);
  if (player->progress == NULL)
    mk_job_start (&self->loading, &kind, self, mk_journal_ref (player->history));
}

static gpointer
load_list (gpointer folder, const MkStop *stop, GError **error)
{
  Loaded *loaded = g_new0 (Loaded, 1);

  loaded->players = mk_players_load (folder, &loaded->error);
  return loaded;
}

static void
on_list_loaded (gpointer owner, gpointer result, const GError *error)
{
  MkRoster *self = owner;
  Loaded *loaded = result;

  self->players = g_steal_pointer (&loaded->players);
  self->is_list_bad = loaded->error != NULL;
  load_current (self);
  tell_change (self, loaded->error);
  free_loaded (loaded);
}

MkRoster *
mk_roster_new (const char *folder, const MkRecords *format_1_records)
{
  static const MkJobKind kind = { load_list, g_free, free_loaded, on_list_loaded };
  MkRoster *self;

  g_return_val_if_fail (folder != NULL, NULL);
  self = g_object_new (MK_TYPE_ROSTER, NULL);
  if (format_1_records != NULL)
    self->format_1_records = *format_1_records;
  mk_job_start (&self->loading, &kind, self, g_strdup (folder));
  return self;
}

gboolean
mk_roster_is_busy (MkRoster *self)
{
  g_return_val_if_fail (MK_IS_ROSTER (self), FALSE);
  return self->is_saving || mk_roster_get_progress (self) == NULL;
}

void
mk_roster_flush (MkRoster *self)
{
  g_autoptr (GPtrArray) journals = NULL;
  g_autoptr (GError) error = NULL;

  g_return_if_fail (MK_IS_ROSTER (self));
  journals = list_journals (self);
  mk_job_cancel (&self->saving);
  save_journals (journals, NULL, &error);
  on_saved (self, NULL, error);
}

const MkProgress *
mk_roster_get_progress (MkRoster *self)
{
  const MkPlayer *player = mk_roster_get_current_player (self);

  return player != NULL ? player->progress : NULL;
}

void
mk_roster_record (MkRoster *self, const MkResult *result)
{
  g_return_if_fail (mk_roster_get_progress (self) != NULL);
  g_return_if_fail (result != NULL && mk_puzzle_is_valid (&result->puzzle));
  mk_progress_add (self->players->current->progress, result);
  mk_history_add_round (self->players->current->history, result);
  save (self);
  tell_change (self, NULL);
}

void
mk_roster_reset_records (MkRoster *self)
{
  g_return_if_fail (mk_roster_get_progress (self) != NULL);
  set_records (self, &(MkRecords){ 0 });
  tell_change (self, NULL);
}

const MkPlayer *
mk_roster_get_current_player (MkRoster *self)
{
  g_return_val_if_fail (MK_IS_ROSTER (self), NULL);
  return self->players != NULL ? self->players->current : NULL;
}

const char *
mk_roster_get_current (MkRoster *self)
{
  const MkPlayer *player = mk_roster_get_current_player (self);

  return player != NULL ? player->id : NULL;
}

guint
mk_roster_count_players (MkRoster *self)
{
  g_return_val_if_fail (MK_IS_ROSTER (self), 0);
  return self->players != NULL ? self->players->all->len : 0;
}

const MkPlayer *
mk_roster_get_player (MkRoster *self, guint index)
{
  g_return_val_if_fail (index < mk_roster_count_players (self), NULL);
  return self->players->all->pdata[index];
}

const char *
mk_roster_add (MkRoster *self, const char *name)
{
  const MkPlayer *player;

  g_return_val_if_fail (mk_roster_count_players (self) > 0 && name != NULL, NULL);
  player = mk_players_add (self->players, name);
  save (self);
  tell_change (self, NULL);
  return player->id;
}

void
mk_roster_rename (MkRoster *self, const char *id, const char *name)
{
  g_return_if_fail (MK_IS_ROSTER (self) && mk_players_find (self->players, id) != NULL);
  mk_players_rename (self->players, mk_players_find (self->players, id), name);
  save (self);
  tell_change (self, NULL);
}

/* Applies @change to a player, where that may put somebody else at the table. */
static void
change_seats (MkRoster *self, void (*change) (MkPlayers *, MkPlayer *), const char *id,
              gboolean current_leaves)
{
  if (current_leaves)
    g_signal_emit (self, leaving_signal, 0);
  change (self->players, mk_players_find (self->players, id));
  load_current (self);
  save (self);
  tell_change (self, NULL);
}

void
mk_roster_remove (MkRoster *self, const char *id)
{
  g_return_if_fail (MK_IS_ROSTER (self) && mk_players_find (self->players, id) != NULL);
  change_seats (self, mk_players_remove, id, g_str_equal (id, mk_roster_get_current (self)));
}

void
mk_roster_choose (MkRoster *self, const char *id)
{
  g_return_if_fail (MK_IS_ROSTER (self) && mk_players_find (self->players, id) != NULL);
  if (!g_str_equal (id, mk_roster_get_current (self)))
    change_seats (self, mk_players_choose, id, TRUE);
}

static void
mk_roster_finalize (GObject *object)
{
  MkRoster *self = MK_ROSTER (object);

  /* A save that has been started runs to its end. */
  mk_job_cancel (&self->loading);
  mk_job_cancel (&self->saving);
  g_clear_pointer (&self->players, mk_players_free);
  G_OBJECT_CLASS (mk_roster_parent_class)->finalize (object);
}

static void
mk_roster_class_init (MkRosterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_roster_finalize;

  changed_signal = g_signal_new ("changed", MK_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  leaving_signal = g_signal_new ("leaving", MK_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", MK_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mk_roster_init (MkRoster *self)
{
}
