/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/model/store.h"

#include "gui/model/settings.h"

struct _MkStore
{
  GObject parent_instance;

  GSettings *settings;
  char *folder;
  const MkClock *clock;
  MkPuzzleModel *puzzle;
  MkPlayModel *play;
  MkClassroom *classroom;
};

G_DEFINE_FINAL_TYPE (MkStore, mk_store, G_TYPE_OBJECT)

static void
save_puzzle (MkStore *self)
{
  mk_settings_save_puzzle (self->settings, mk_puzzle_model_get (self->puzzle));
}

MkStore *
mk_store_new (GSettings *settings, const char *folder, const MkClock *clock)
{
  MkStore *self = g_object_new (MK_TYPE_STORE, NULL);
  g_autoptr (GSettings) play = g_settings_get_child (settings, "play");
  const MkPuzzle puzzle = mk_settings_load_puzzle (settings);

  /* In format 1, Solve and Play shared one target and one set of rules. */
  if (!g_settings_get_boolean (play, "has-own-puzzle"))
    {
      mk_settings_save_puzzle (play, &puzzle);
      g_settings_set_boolean (play, "has-own-puzzle", TRUE);
    }
  self->settings = g_object_ref (settings);
  self->folder = g_strdup (folder);
  self->clock = clock;
  self->puzzle = mk_puzzle_model_new (&puzzle);
  g_signal_connect_object (self->puzzle, "changed", G_CALLBACK (save_puzzle), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GSettings *
mk_store_get_settings (MkStore *self)
{
  return self->settings;
}

MkPuzzleModel *
mk_store_get_puzzle (MkStore *self)
{
  return self->puzzle;
}

MkPlayModel *
mk_store_get_play (MkStore *self)
{
  g_return_val_if_fail (MK_IS_STORE (self), NULL);
  if (self->play == NULL)
    self->play = mk_play_model_new (self->settings, self->folder, self->clock);
  return self->play;
}

MkClassroom *
mk_store_get_classroom (MkStore *self)
{
  g_return_val_if_fail (MK_IS_STORE (self), NULL);
  if (self->classroom == NULL)
    self->classroom = mk_classroom_new (self->folder, self->clock);
  return self->classroom;
}

void
mk_store_note_solutions_seen (MkStore *self)
{
  if (self->play != NULL)
    mk_session_note_peek (mk_play_model_get_session (self->play),
                          mk_puzzle_model_get (self->puzzle));
}

void
mk_store_flush (MkStore *self)
{
  if (self->play != NULL)
    mk_roster_flush (mk_play_model_get_roster (self->play));
  if (self->classroom != NULL)
    mk_classroom_flush (self->classroom);
}

static void
mk_store_finalize (GObject *object)
{
  MkStore *self = MK_STORE (object);

  g_clear_object (&self->play);
  g_clear_object (&self->classroom);
  g_object_unref (self->puzzle);
  g_object_unref (self->settings);
  g_free (self->folder);
  G_OBJECT_CLASS (mk_store_parent_class)->finalize (object);
}

static void
mk_store_class_init (MkStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mk_store_finalize;
}

static void
mk_store_init (MkStore *self)
{
}
