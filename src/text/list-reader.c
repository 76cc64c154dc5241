/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One path: rows, their cells and words, the roles of columns, and then hands. */
#include "text/list-reader.h"

#include "text/list-numbering.h"
#include "text/pattern.h"

#include <glib/gi18n.h>

/* Leaves room for a heading and an answer beside every hand. */
#define MAX_ROWS (4 * MK_MAX_LIST_HANDS)
#define MOST_NAMED 12
#define BAD_BYTE "\uFFFD"

typedef struct
{
  const MkListOptions *options;
  MkHandSize size;
  MkList *list;
  GArray *lines; /* of MkListLine */
  GPtrArray *headers;
  MkNumbering numbering;
  gboolean has_unread_heading; /* which may be a header, in another encoding */
} Reader;

static void
clear_reader (Reader *reader)
{
  g_array_unref (reader->lines);
  g_ptr_array_unref (reader->headers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

static MkListLine *
line_at (const Reader *reader, guint index)
{
  return &g_array_index (reader->lines, MkListLine, index);
}

static void
cut_lines (Reader *reader)
{
  static MkPattern signature = { "^\"?" MK_SET_SIGNATURE "\"?(?=[,;\\t])" };
  const char *text = reader->list->text;
  MkRowCutter cutter = {
    mk_span_of (g_str_has_prefix (text, "\uFEFF") ? g_utf8_next_char (text) : text), 1
  };
  MkListRow row = { .puzzle = { .target = reader->options->target,
                                .rules = reader->options->rules } };

  while (reader->lines->len <= MAX_ROWS && (row.line = mk_list_cut_row (&cutter, &row.text)) > 0)
    {
      g_autofree char *written = mk_span_dup (row.text);
      const char *delimiter =
          reader->lines->len == 0 ? mk_pattern_match (&signature, written) : NULL;
      MkListLine line = { row };

      if (delimiter != NULL)
        reader->list->set_cells = mk_list_split_cells (written, *delimiter);
      else if (strlen (written) > MK_MAX_HAND_BYTES)
        mk_input_fail (&line.row.cause, MK_INPUT_ERROR_TOO_LONG,
                       _ ("The text is too long for a hand: the limit is %d bytes."),
                       MK_MAX_HAND_BYTES);
      line.clean = mk_list_clean (delimiter != NULL || line.row.cause != NULL ? "" : written,
                                  row.puzzle.rules.negatives);
      g_array_append_val (reader->lines, line);
    }
}

static void
split_lines (Reader *reader)
{
  const MkListHeader *current = NULL;

  mk_list_space_out_marks (reader->lines);
  for (guint i = 0; i < reader->lines->len; i++)
    {
      MkListHeader *header = mk_list_header_read (line_at (reader, i)->clean);

      if (header != NULL)
        {
          g_ptr_array_add (reader->headers, header);
          current = header;
        }
      else
        mk_list_line_split (line_at (reader, i), current, reader->size.n_cards);
    }
  reader->numbering = mk_list_find_numbering (reader->lines, reader->size.n_cards);
}

static void
blame_encoding (const Reader *reader, MkListLine *line)
{
  g_clear_error (&line->row.cause);
  line->row.cause = mk_list_blame_encoding (reader->options->has_options);
}

/* Bytes that could not be read may have been cards, signs or commas. */
static void
check_bytes (Reader *reader, MkListLine *line)
{
  static MkPattern among_numbers = {
    "(?:^|[,;\\t])(?=[^,;\\t]*\\x{FFFD})(?:[^,;\\t\\d]*+\\d++){3}"
  };
  static MkPattern beside_number = { "\\d ?\\x{FFFD}|\\x{FFFD} ?\\d" };
  const gboolean is_hand = line->hands->len > 0 || line->row.cause != NULL;

  if (reader->has_unread_heading
      && g_error_matches (line->row.cause, MK_INPUT_ERROR, MK_INPUT_ERROR_AMBIGUOUS))
    blame_encoding (reader, line);
  if (strstr (line->clean, BAD_BYTE) == NULL || (line->header != NULL && line->row.cause == NULL))
    return;
  if (line->row.cause != NULL
      || mk_pattern_match (is_hand ? &beside_number : &among_numbers, line->clean) != NULL)
    blame_encoding (reader, line);
  else
    reader->has_unread_heading |= !is_hand;
}

static void
read_lines (Reader *reader)
{
  const MkHandFinder finder = { reader->size, .has_options = reader->options->has_options };
  gboolean must_ask = reader->numbering == MK_NUMBERING_POSSIBLE && !reader->size.is_certain;

  for (guint i = 0; i < reader->lines->len; i++)
    {
      MkListLine *line = line_at (reader, i);

      mk_list_line_read (line, finder, reader->list->set_cells != NULL);
      if (must_ask && line->hands->len > 0 && line->row.cause == NULL)
        {
          must_ask = FALSE;
          mk_input_fail (
              &line->row.cause, MK_INPUT_ERROR_AMBIGUOUS,
              finder.has_options
                  ? _ (
                      "The list is ambiguous: its first column counts 1, 2, 3. If those are question numbers, use --cards 3. If they are cards, use --cards 4.")
                  : _ (
                      "The first column counts 1, 2, 3. If those are question numbers, choose 3 cards. If they are cards, choose 4."));
        }
      check_bytes (reader, line);
    }
}

static int
find_usual_size (const Reader *reader)
{
  int n_with[MK_MAX_CARDS + 1] = { 0 };
  int usual = reader->size.n_cards;

  for (guint i = 0; i < reader->lines->len; i++)
    for (guint k = 0; k < line_at (reader, i)->hands->len; k++)
      n_with[g_array_index (line_at (reader, i)->hands, MkWrittenHand, k).hand.n_cards]++;
  for (int n = MK_MAX_CARDS; n >= MK_MIN_CARDS && !reader->size.is_certain; n--)
    if (n_with[n] > n_with[usual])
      usual = n;
  return usual;
}

static void
check_sizes (const Reader *reader, MkListLine *line, int usual)
{
  for (guint i = 0; i < line->hands->len && line->row.cause == NULL; i++)
    {
      const int n_cards = g_array_index (line->hands, MkWrittenHand, i).hand.n_cards;

      if (n_cards == usual || reader->list->set_cells != NULL)
        mk_hand_check_size (n_cards, &line->row.puzzle.rules, &line->row.cause);
      else if (strstr (line->clean, BAD_BYTE) != NULL)
        blame_encoding (reader, line);
      else
        mk_input_fail (
            &line->row.cause, MK_INPUT_ERROR_CARD_COUNT,
            _ ("This hand has %d cards, and should have %d. Look for a missing or an extra number."),
            n_cards, usual);
    }
}

/* Returns how many hands there are, good or bad. */
static guint
add_rows (const Reader *reader)
{
  const int usual = find_usual_size (reader);
  guint n_hands = 0;

  for (guint i = 0; i < reader->lines->len; i++)
    {
      MkListLine *line = line_at (reader, i);

      check_sizes (reader, line, usual);
      MkListRow row = line->row;
      line->row.cause = NULL;
      if (row.cause != NULL)
        g_array_set_size (line->hands, 0);
      line->row.kind = row.kind = row.cause != NULL      ? MK_ROW_BAD
                                  : line->hands->len > 0 ? MK_ROW_HAND
                                                         : MK_ROW_SKIPPED;
      n_hands += line->hands->len + (row.kind == MK_ROW_BAD);
      if (row.kind != MK_ROW_HAND)
        g_array_append_val (reader->list->rows, row);
      for (guint k = 0; k < line->hands->len; k++)
        {
          row.puzzle = line->row.puzzle;
          mk_written_hand_apply (&g_array_index (line->hands, MkWrittenHand, k), &row.puzzle, NULL);
          g_array_append_val (reader->list->rows, row);
        }
    }
  return n_hands;
}

/* What was left out */

/* Takes over @item. */
static void
name_once (GPtrArray *items, char *item)
{
  if (items->len > MOST_NAMED || g_ptr_array_find_with_equal_func (items, item, g_str_equal, NULL))
    g_free (item);
  else
    g_ptr_array_add (items, item);
}

static void
name_columns (GPtrArray *items, const MkListLine *line)
{
  for (int i = 0; i < line->header->n_columns; i++)
    if (mk_list_line_leaves_out (line, i))
      {
        g_autofree char *name = mk_typed_excerpt (line->header->names[i], -1);

        name_once (items, *name != '\0' ? g_strdup_printf (_ ("the column “%s”"), name)
                                        : g_strdup_printf (_ ("column %d"), i + 1));
      }
}

static void
name_rows (GPtrArray *items, const Reader *reader)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  gulong n_rows = 0;

  for (guint i = 0; i < reader->lines->len; i++)
    {
      const MkListLine *line = line_at (reader, i);

      if (line->row.kind == MK_ROW_SKIPPED && line->words != NULL
          && (strpbrk (line->clean, "0123456789") != NULL
              || strstr (line->clean, BAD_BYTE) != NULL))
        g_string_append_printf (numbers, "%s%d",
                                n_rows++ > 0 ? C_ ("between the items of a list", ", ") : "",
                                line->row.line);
    }
  /* Translators: %s is one number, or a list of them. */
  if (n_rows > 0)
    name_once (items, g_strdup_printf (ngettext ("row %s", "rows %s", n_rows), numbers->str));
}

static char *
word_left_out (const Reader *reader)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  name_rows (items, reader);
  if (reader->numbering == MK_NUMBERING_FOUND)
    name_once (items, g_strdup (_ ("the question numbers in column 1")));
  for (guint i = 0; i < reader->lines->len; i++)
    {
      const MkListLine *line = line_at (reader, i);
      g_autofree char *unused = mk_typed_excerpt (line->unused->str, -1);

      if (line->row.kind == MK_ROW_HAND && line->header != NULL && reader->list->set_cells == NULL)
        name_columns (items, line);
      if (line->row.kind == MK_ROW_HAND && *unused != '\0')
        name_once (items, g_strdup_printf (_ ("“%s” in row %d"), unused, line->row.line));
    }
  if (items->len == 0)
    return NULL;
  g_ptr_array_add (items, items->len > MOST_NAMED ? g_strdup ("…") : NULL);
  g_ptr_array_add (items, NULL);
  g_autofree char *joined = g_strjoinv (C_ ("between techniques", "; "), (GStrv) items->pdata);
  return g_strdup_printf (_ ("Left out: %s."), joined);
}

static void
clear_row (gpointer row)
{
  g_clear_error (&((MkListRow *) row)->cause);
}

MkList *
mk_list_read (const char *text, const MkListOptions *options, GError **error)
{
  g_autoptr (MkList) self = g_new0 (MkList, 1);
  g_auto (Reader) reader = {
    options,
    { options->n_cards > 0 ? options->n_cards : MK_DEFAULT_CARDS, options->n_cards > 0 },
    self,
    g_array_new (FALSE, FALSE, sizeof (MkListLine)),
    g_ptr_array_new_with_free_func ((GDestroyNotify) mk_list_header_free)
  };

  self->text = g_strdup (text);
  self->rows = g_array_new (FALSE, FALSE, sizeof (MkListRow));
  g_array_set_clear_func (self->rows, clear_row);
  g_array_set_clear_func (reader.lines, mk_list_line_clear);
  cut_lines (&reader);
  if (reader.lines->len <= MAX_ROWS)
    {
      split_lines (&reader);
      read_lines (&reader);
    }
  if (reader.lines->len > MAX_ROWS || add_rows (&reader) > MK_MAX_LIST_HANDS)
    {
      mk_input_fail (error, MK_INPUT_ERROR_TOO_LONG,
                     _ ("The list is too long: the limit is %d hands."), MK_MAX_LIST_HANDS);
      return NULL;
    }
  self->left_out = word_left_out (&reader);
  /* With nothing else to go on, what could not be read is the likely cause. */
  for (guint i = 0; i < self->rows->len; i++)
    if (g_array_index (self->rows, MkListRow, i).kind != MK_ROW_SKIPPED)
      return g_steal_pointer (&self);
  if (reader.has_unread_heading)
    {
      MkListRow *last = &g_array_index (self->rows, MkListRow, self->rows->len - 1);

      last->kind = MK_ROW_BAD;
      last->cause = mk_list_blame_encoding (options->has_options);
    }
  return g_steal_pointer (&self);
}

void
mk_list_free (MkList *self)
{
  g_free (self->text);
  g_array_unref (self->rows);
  g_free (self->left_out);
  g_strfreev (self->set_cells);
  g_free (self);
}

GArray *
mk_list_get_puzzles (const MkList *self, GError **error)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (MkPuzzle));

  for (guint i = 0; i < self->rows->len; i++)
    {
      const MkListRow *row = &g_array_index (self->rows, MkListRow, i);

      if (row->kind == MK_ROW_HAND)
        g_array_append_val (puzzles, row->puzzle);
      else if (row->kind == MK_ROW_BAD)
        {
          g_set_error (error, row->cause->domain, row->cause->code, _ ("Row %d: %s"), row->line,
                       row->cause->message);
          return NULL;
        }
    }
  if (puzzles->len > 0)
    return g_steal_pointer (&puzzles);
  mk_input_fail (error, MK_INPUT_ERROR_EMPTY,
                 _ ("The list has no hands. Write one on each line, such as 3 3 8 8."));
  return NULL;
}
