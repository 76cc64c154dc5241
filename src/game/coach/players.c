/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/players.h"

#define LIST_FILE "players.tsv"
#define HISTORY_PREFIX "player-"
#define HISTORY_SUFFIX ".tsv"

/* Far enough below G_MAXINT that counting on from a stray number cannot overflow. */
#define MAX_NUMBER 1000000000

/* What is not percent-encoded in a name, beside letters and digits of any script. */
#define PLAIN_IN_NAMES " !\"#$&'()*+,/:<=>?@[\\]^`{|}"

static void
free_player (gpointer data)
{
  MkPlayer *player = data;

  g_free (player->id);
  g_free (player->name);
  mk_journal_unref (player->history);
  g_clear_pointer (&player->progress, mk_progress_free);
  g_free (player);
}

static MkPlayer *
find_in (const GPtrArray *players, const char *id)
{
  for (guint i = 0; i < players->len; i++)
    if (g_str_equal (((MkPlayer *) players->pdata[i])->id, id))
      return players->pdata[i];
  return NULL;
}

MkPlayer *
mk_players_find (const MkPlayers *self, const char *id)
{
  g_return_val_if_fail (self != NULL && id != NULL, NULL);
  return find_in (self->all, id);
}

static MkPlayer *
create (MkPlayers *self, int number)
{
  MkPlayer *player = g_new0 (MkPlayer, 1);
  g_autofree char *file = g_strdup_printf (HISTORY_PREFIX "%d" HISTORY_SUFFIX, number);
  guint place = self->all->len;

  player->number = number;
  player->id = g_strdup_printf ("%d", number);
  player->name = g_strdup ("");
  player->history = mk_journal_new (self->folder, file);
  while (place > 0 && ((MkPlayer *) self->all->pdata[place - 1])->number > number)
    place--;
  g_ptr_array_insert (self->all, (int) place, player);
  self->last_number = MAX (self->last_number, number);
  return player;
}

/* Any mention makes a player, so that a damaged line loses nobody. NULL for a removed one. */
static MkPlayer *
meet (MkPlayers *self, const char *id)
{
  MkPlayer *player = find_in (self->all, id);
  gint64 number;

  if (player == NULL && *id >= '1' && find_in (self->removed, id) == NULL
      && g_ascii_string_to_signed (id, 10, 1, MAX_NUMBER, &number, NULL))
    player = create (self, (int) number);
  return player;
}

static void
set_name (MkPlayer *player, const char *name)
{
  char *valid = g_utf8_make_valid (name, -1);

  g_free (player->name);
  player->name = valid;
}

static void
set_aside (MkPlayers *self, MkPlayer *player)
{
  guint place = 0;

  g_ptr_array_find (self->all, player, &place);
  g_ptr_array_add (self->removed, g_ptr_array_steal_index (self->all, place));
  if (self->current == player)
    self->current = NULL;
}

static void
replay (char **fields, int n_fields, gpointer data)
{
  MkPlayers *self = data;
  const gboolean names = n_fields == 3 && g_str_equal (fields[0], "name");
  const gboolean chooses = n_fields == 2 && g_str_equal (fields[0], "choose");
  const gboolean removes = n_fields == 2 && g_str_equal (fields[0], "remove");
  MkPlayer *player = names || chooses || removes ? meet (self, fields[1]) : NULL;

  if (player == NULL)
    return;
  if (names)
    {
      g_autofree char *name = g_uri_unescape_string (fields[2], NULL);

      set_name (player, name != NULL ? name : fields[2]);
    }
  else if (chooses)
    self->current = player;
  else
    set_aside (self, player);
}

static void
meet_owners_of_files (MkPlayers *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  const char *file;

  while (folder != NULL && (file = g_dir_read_name (folder)) != NULL)
    if (g_str_has_prefix (file, HISTORY_PREFIX) && g_str_has_suffix (file, HISTORY_SUFFIX))
      {
        g_autofree char *id = g_strndup (file + strlen (HISTORY_PREFIX),
                                         strlen (file) - strlen (HISTORY_PREFIX HISTORY_SUFFIX));

        meet (self, id);
      }
}

static void
ensure_current (MkPlayers *self)
{
  if (self->all->len == 0)
    create (self, self->last_number + 1);
  if (self->current == NULL)
    self->current = self->all->pdata[0];
}

MkPlayers *
mk_players_load (const char *folder, GError **error)
{
  MkPlayers *self;

  g_return_val_if_fail (folder != NULL, NULL);
  self = g_new0 (MkPlayers, 1);
  self->folder = g_strdup (folder);
  self->journal = mk_journal_new (folder, LIST_FILE);
  self->all = g_ptr_array_new_with_free_func (free_player);
  self->removed = g_ptr_array_new_with_free_func (free_player);
  /* The first player needs no line, so that nothing is written until somebody plays. */
  create (self, 1);
  mk_journal_read (self->journal, replay, self, NULL, error);
  meet_owners_of_files (self);
  ensure_current (self);
  return self;
}

void
mk_players_free (MkPlayers *self)
{
  g_free (self->folder);
  mk_journal_unref (self->journal);
  g_ptr_array_unref (self->all);
  g_ptr_array_unref (self->removed);
  g_free (self);
}

MkPlayer *
mk_players_add (MkPlayers *self, const char *name)
{
  MkPlayer *player;

  g_return_val_if_fail (self != NULL && name != NULL, NULL);
  player = create (self, self->last_number + 1);
  mk_players_rename (self, player, name);
  return player;
}

void
mk_players_rename (MkPlayers *self, MkPlayer *player, const char *name)
{
  g_autofree char *escaped = NULL;

  g_return_if_fail (self != NULL && player != NULL && name != NULL);
  set_name (player, name);
  escaped = g_uri_escape_string (player->name, PLAIN_IN_NAMES, TRUE);
  mk_journal_add (self->journal, g_strjoin ("\t", "name", player->id, escaped, NULL));
}

void
mk_players_choose (MkPlayers *self, MkPlayer *player)
{
  g_return_if_fail (self != NULL && player != NULL);
  self->current = player;
  mk_journal_add (self->journal, g_strjoin ("\t", "choose", player->id, NULL));
}

void
mk_players_remove (MkPlayers *self, MkPlayer *player)
{
  g_return_if_fail (self != NULL && player != NULL);
  mk_journal_add (self->journal, g_strjoin ("\t", "remove", player->id, NULL));
  set_aside (self, player);
  if (self->all->len == 0)
    mk_players_add (self, "");
  ensure_current (self);
}
