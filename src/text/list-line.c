/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/list-line.h"

#include "text/cards-parser.h"
#include "text/pattern.h"

#include <glib/gi18n.h>

/* The cells that the header gives no role to. */
static char *
join_unknown (const MkListLine *self)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < self->header->n_columns; i++)
    if (self->header->roles[i] == MK_COLUMN_UNKNOWN)
      g_string_append_printf (text, "%s\t", self->cells[i]);
  return g_string_free (text, FALSE);
}

static gboolean
has_only_notes (const MkListHeader *header)
{
  for (int i = 0; i < header->n_columns; i++)
    if (header->roles[i] > MK_COLUMN_NOTE)
      return FALSE;
  return TRUE;
}

void
mk_list_line_split (MkListLine *self, const MkListHeader *header, int n_cards)
{
  self->words = mk_list_split (self->clean, n_cards);
  self->cells = header != NULL ? mk_list_header_split (header, self->clean, n_cards) : NULL;
  self->header = self->cells != NULL ? header : NULL;
  if (self->header == NULL || header->names_cards)
    return;

  g_autofree char *rest = join_unknown (self);
  g_autoptr (GArray) words = mk_list_split (rest, n_cards);
  /* "Name, Class, Date, Score" is no header of the hands under it. */
  if (has_only_notes (header) && mk_list_count_cards (words, 0, n_cards) != n_cards)
    {
      self->header = NULL;
      return;
    }
  g_array_unref (self->words);
  g_free (self->clean);
  self->words = g_steal_pointer (&words);
  self->clean = g_steal_pointer (&rest);
}

gboolean
mk_list_line_leaves_out (const MkListLine *self, int column)
{
  const MkColumnRole role = self->header->roles[column];

  return (role == MK_COLUMN_UNKNOWN ? self->header->names_cards : role <= MK_COLUMN_NUMBER)
         && strpbrk (self->cells[column], "0123456789") != NULL;
}

/* A heading in a table has nothing like a card under the names of cards. */
static gboolean
has_cards_in_cells (const MkListLine *self, int n_cards)
{
  for (int i = 0; i < self->header->n_columns; i++)
    {
      g_autoptr (GArray) words =
          self->header->roles[i] >= MK_COLUMN_CARD ? mk_list_split (self->cells[i], n_cards) : NULL;

      if (words != NULL && mk_list_resembles_hand (words))
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_card_cell (const char *cell, int *card, GError **error)
{
  g_autoptr (GArray) words = mk_list_split (cell, MK_DEFAULT_CARDS);

  if (words->len != 1 || mk_list_word_at (words, 0)->kind != MK_WORD_CARD)
    return mk_typed_card (cell, card, error);
  *card = mk_list_word_at (words, 0)->card;
  return TRUE;
}

/* Reads the cards from *@column on, up to where their names start again. */
static gboolean
read_card_columns (MkListLine *self, int *column, gboolean allows_gaps, GError **error)
{
  const MkListHeader *header = self->header;
  const int first = *column;
  MkWrittenHand written = { 0 };
  int n_empty = 0;

  for (int i = first; i < header->n_columns
                      && (i == first || !g_str_equal (header->names[i], header->names[first]));
       i++)
    {
      int card;

      if (header->roles[i] != MK_COLUMN_CARD)
        continue;
      *column = i;
      n_empty += *self->cells[i] == '\0';
      if (*self->cells[i] != '\0' && !read_card_cell (self->cells[i], &card, error))
        return FALSE;
      if (*self->cells[i] != '\0' && written.hand.n_cards++ < MK_MAX_CARDS)
        written.hand.cards[written.hand.n_cards - 1] = card;
    }
  if (written.hand.n_cards == 0)
    return TRUE;
  if (n_empty > 0 && !allows_gaps)
    return mk_input_fail (error, MK_INPUT_ERROR_CARD_COUNT,
                          _ ("A card’s cell is empty. Fill it in, or take its column out."));
  if (!mk_hand_is_valid (&written.hand))
    return mk_hand_fail_size (written.hand.n_cards, error);
  g_array_append_val (self->hands, written);
  return TRUE;
}

static gboolean
read_cells (MkListLine *self, MkHandFinder finder, gboolean allows_gaps, GError **error)
{
  finder.is_hand_cell = TRUE;
  for (int i = 0; i < self->header->n_columns; i++)
    {
      g_autoptr (GArray) words = self->header->roles[i] == MK_COLUMN_HAND
                                     ? mk_list_split (self->cells[i], finder.size.n_cards)
                                     : NULL;

      if (words != NULL && !mk_list_find_hands (&finder, words, error))
        return FALSE;
      if (self->header->roles[i] == MK_COLUMN_CARD
          && !read_card_columns (self, &i, allows_gaps, error))
        return FALSE;
    }
  return TRUE;
}

/* One column of targets serves every hand of the row, and several serve one each. */
static void
read_targets_and_rules (MkListLine *self, GError **error)
{
  guint first = 0;

  for (int i = 0; i < self->header->n_columns && *error == NULL; i++)
    {
      gint64 target;
      int card;
      MkRules rules;

      if (self->header->roles[i] == MK_COLUMN_RULES && mk_rules_parse (self->cells[i], &rules))
        self->row.puzzle.rules = rules;
      if (self->header->roles[i] != MK_COLUMN_TARGET)
        continue;
      if (mk_typed_card (self->cells[i], &card, NULL))
        target = card;
      else if (*self->cells[i] == '\0'
               || !mk_typed_number (self->cells[i], -MK_MAX_TARGET, MK_MAX_TARGET, &target, error))
        target = self->row.puzzle.target;
      for (guint k = first++; k < self->hands->len && (*self->cells[i] != '\0' || first > 1); k++)
        {
          g_array_index (self->hands, MkWrittenHand, k).has_target = TRUE;
          g_array_index (self->hands, MkWrittenHand, k).target = (int) target;
        }
    }
}

/* A spreadsheet's last row may add up its columns. */
static MkPattern totals = {
  "^\\W*(?:(?:sub|grand )?totals?|average|[合总總小][计計]|平均[值数數]?)\\W"
};

void
mk_list_line_read (MkListLine *self, MkHandFinder finder, gboolean allows_gaps)
{
  GError **error = &self->row.cause;

  finder.hands = self->hands = g_array_new (FALSE, FALSE, sizeof (MkWrittenHand));
  finder.unused = self->unused = g_string_new (NULL);
  if (self->words == NULL || *error != NULL || mk_pattern_match (&totals, self->clean) != NULL)
    return;
  if (self->header != NULL && self->header->names_cards)
    {
      if (has_cards_in_cells (self, finder.size.n_cards))
        read_cells (self, finder, allows_gaps, error);
    }
  else if (mk_list_resembles_hand (self->words))
    mk_list_find_hands (&finder, self->words, error);
  if (self->header != NULL && self->hands->len > 0)
    read_targets_and_rules (self, error);
}

void
mk_list_line_clear (gpointer self)
{
  MkListLine *line = self;

  g_clear_error (&line->row.cause);
  g_free (line->clean);
  g_clear_pointer (&line->words, g_array_unref);
  g_strfreev (line->cells);
  g_clear_pointer (&line->hands, g_array_unref);
  if (line->unused != NULL)
    g_string_free (line->unused, TRUE);
}
