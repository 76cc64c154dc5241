/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/list-header.h"

#include "text/pattern.h"
#include "text/typed.h"

#include <string.h>

static MkPattern role_names[] = {
  [MK_COLUMN_NOTE] = { "^(?:points?|scores?|marks?|count|answers?|solutions?|notes?|level|difficulty"
                       "|[分得][值数數分]|答案|解法[数數]?|[难難]度|[备備][注註])$" },
  [MK_COLUMN_NUMBER] = { "^(?:#|no\\.?|nr\\.?|id|index|rank|item|(?:question|problem)(?: ?(?:#|no\\.?|number))?"
                         "|序|[序题題编編][号號次序])$" },
  [MK_COLUMN_TARGET] = { "^(?:target|goal)s?(?: number| value)?$|^目[标標](?:[数數值]|[数數][字值])?$" },
  [MK_COLUMN_RULES] = { "^(?:rules|[规規][则則])$" },
  [MK_COLUMN_CARD] = { "^(?:(?:card|number|num|[ncx]|卡?[牌片]|[数數]字?)[ _#]*[1-8一二三四五六七八a-h]"
                       "|第[1-8一二三四五六七八][张張个個][牌数數]?|(?:first|second|third|fourth)(?: card)?)$" },
  [MK_COLUMN_HAND] = { "^(?:hands?|cards|numbers|nums|puzzles?|[题題]目|[扑撲]?克?牌[组組面]?|[数數]字|.?[张張]牌|.?[个個][数數]字?)$" },
};

static void
end_cell (GStrvBuilder *cells, GString *cell)
{
  g_strv_builder_add (cells, g_strstrip (cell->str));
  g_string_truncate (cell, 0);
}

GStrv
mk_list_split_cells (const char *row, char delimiter)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  g_autoptr (GString) cell = g_string_new (NULL);
  gboolean is_quoted = FALSE;
  int depth = 0;

  for (const char *at = row; *at != '\0'; at++)
    {
      if (*at == '"' && !(is_quoted && at[1] == '"'))
        is_quoted = !is_quoted;
      else if (*at != delimiter || is_quoted || depth > 0)
        {
          at += *at == '"';
          g_string_append_c (cell, *at);
          depth = is_quoted
                      ? depth
                      : MAX (depth + (*at == '[' || *at == '(') - (*at == ']' || *at == ')'), 0);
        }
      else if (delimiter != ' ' || cell->len > 0)
        end_cell (cells, cell);
    }
  end_cell (cells, cell);
  return g_strv_builder_end (cells);
}

static gboolean
are_next_letters (const char *a, const char *b)
{
  return b != NULL && g_ascii_isalpha (a[0]) && a[1] == '\0' && b[0] == a[0] + 1 && b[1] == '\0';
}

static MkColumnRole
find_role (GStrv names, int column)
{
  if (are_next_letters (names[column], names[column + 1])
      || (column > 0 && are_next_letters (names[column - 1], names[column])))
    return MK_COLUMN_CARD;
  for (MkColumnRole role = MK_COLUMN_NOTE; role <= MK_COLUMN_HAND; role++)
    if (mk_pattern_match (&role_names[role], names[column]) != NULL)
      return role;
  return MK_COLUMN_UNKNOWN;
}

MkListHeader *
mk_list_header_read (const char *row)
{
  static MkPattern numbers = { "^\\W*\\d+\\W*$|\\d\\W+\\d" };
  static MkPattern spaced_number = { "(?<=\\p{L}) (?=\\d)" };
  g_autoptr (MkListHeader) self = g_new0 (MkListHeader, 1);
  g_autofree char *text = g_strstrip (g_strdup (row));
  const char *delimiter = "\t;, ";
  int n_known = 0;
  int n_named = 0;
  int n_cards = 0;

  while (*delimiter != ' ' && strchr (row, *delimiter) == NULL)
    delimiter++;
  if (*delimiter == ' ')
    mk_pattern_replace (&spaced_number, &text, "");
  self->delimiter = *delimiter;
  self->names = mk_list_split_cells (*delimiter == ' ' ? text : row, *delimiter);
  self->n_columns = (int) MIN (g_strv_length (self->names), MK_MAX_COLUMNS);
  for (int i = 0, card; i < self->n_columns; i++)
    {
      if (mk_pattern_match (&numbers, self->names[i]) != NULL)
        return NULL;
      self->roles[i] = find_role (self->names, i);
      self->names_cards |= self->roles[i] >= MK_COLUMN_CARD;
      n_known += self->roles[i] != MK_COLUMN_UNKNOWN;
      n_named += *self->names[i] != '\0';
      n_cards += mk_typed_card (self->names[i], &card, NULL);
    }
  return n_named >= 2 && n_cards < n_named && n_known >= (*delimiter == ' ' ? n_named : 1)
             ? g_steal_pointer (&self)
             : NULL;
}

void
mk_list_header_free (MkListHeader *self)
{
  g_strfreev (self->names);
  g_free (self);
}

/* Joins @count cells to the one at @column. They stay behind, empty, if it @keeps_places. */
static void
join_cells (GStrv cells, int column, int count, gboolean keeps_places)
{
  const int length = (int) g_strv_length (cells);
  GString *joined = g_string_new (cells[column]);

  for (int i = column + 1; i <= column + count; i++)
    {
      g_string_append_printf (joined, ",%s", cells[i]);
      *cells[i] = '\0';
    }
  g_free (cells[column]);
  cells[column] = g_string_free (joined, FALSE);
  if (keeps_places)
    return;
  for (int i = column + 1; i <= column + count; i++)
    g_free (cells[i]);
  memmove (&cells[column + 1], &cells[column + 1 + count],
           (gsize) (length - column - count) * sizeof *cells);
}

GStrv
mk_list_header_split (const MkListHeader *self, const char *row, int n_cards)
{
  g_autofree char *text = self->delimiter == ' ' ? g_strstrip (g_strdup (row)) : g_strdup (row);
  g_auto (GStrv) cells = mk_list_split_cells (text, self->delimiter);
  int length = (int) g_strv_length (cells);

  /* A hand may spread over several cells, under one name. */
  for (int i = 0, card; i < MIN (length, self->n_columns); i++)
    {
      int n_unnamed = 0;

      if (self->roles[i] != MK_COLUMN_HAND || !mk_typed_card (cells[i], &card, NULL))
        continue;
      while (i + n_unnamed + 1 < MIN (length, self->n_columns)
             && *self->names[i + n_unnamed + 1] == '\0')
        n_unnamed++;
      if (n_unnamed > 0)
        join_cells (cells, i, n_unnamed, TRUE);
      else if (length - self->n_columns >= (i + 1 == self->n_columns ? 1 : n_cards - 1))
        join_cells (cells, i, length - self->n_columns, FALSE);
      length = (int) g_strv_length (cells);
    }

  for (int i = self->n_columns; i < length; i++)
    if (strpbrk (cells[i], "0123456789") != NULL)
      return NULL;
  if (length < 2 && self->roles[0] != MK_COLUMN_HAND)
    return NULL;
  cells = g_renew (char *, cells, (gsize) MAX (length, self->n_columns) + 1);
  for (; length < self->n_columns; length++)
    cells[length] = g_strdup ("");
  cells[length] = NULL;
  return g_steal_pointer (&cells);
}
