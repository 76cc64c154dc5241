/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any bytes, as one hand and as a list, are valid puzzles that read back as themselves, or else get
 * a message. */
#include "fuzz/target.h"
#include "support/fixtures.h"
#include "text/list-reader.h"
#include "text/plain-line.h"

static void
assert_reads_back (const MkPuzzle *puzzle)
{
  g_autofree char *cards = mk_hand_to_string (&puzzle->hand);
  g_autofree char *text = g_strdup_printf ("%s = %d", cards, puzzle->target);
  MkWrittenHand again;

  g_assert_true (mk_puzzle_is_valid (puzzle));
  g_assert_true (mk_hand_read (text, -1, (MkHandSize){ MK_DEFAULT_CARDS }, &again, NULL));
  g_assert_true (mk_hand_equal (&puzzle->hand, &again.hand));
  g_assert_cmpint (again.target, ==, puzzle->target);
}

static void
assert_has_message (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

static void
read_hand (const char *bytes, gssize length, MkHandSize size)
{
  g_autoptr (GError) error = NULL;
  MkPuzzle puzzle = { .target = MK_DEFAULT_TARGET };
  MkWrittenHand written;

  if (mk_hand_read (bytes, length, size, &written, &error)
      && mk_written_hand_apply (&written, &puzzle, &error))
    assert_reads_back (&puzzle);
  else
    assert_has_message (error);
  g_assert_true (written.bad_card >= MK_NO_CARD && written.bad_card < MK_MAX_CARDS);
}

/* An empty comment sends any hand past the reader of plain lines. */
static void
compare_readers (const char *bytes, gsize length)
{
  g_autoptr (GString) commented = g_string_append (g_string_new_len (bytes, (gssize) length), "#");
  MkHand plain;
  MkHand full;

  if (commented->len > MK_MAX_HAND_BYTES
      || !mk_plain_line_read ((MkSpan){ bytes, bytes + length }, &plain))
    return;
  g_assert_true (fixture_read_hand (commented->str, -1, MK_DEFAULT_CARDS, &full, NULL));
  g_assert_true (mk_hand_equal (&plain, &full));
}

static void
read_list (const char *bytes, gssize length)
{
  const MkRules rules = { .powers = TRUE, .negatives = length % 2 == 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *text = mk_list_decode (bytes, (gsize) length, NULL, TRUE, &error);
  g_autoptr (MkList) list =
      text != NULL ? mk_list_read (
          text, &(MkListOptions){ MK_DEFAULT_TARGET, rules, length % 3 == 0 ? 3 : 0 }, &error)
                   : NULL;
  const GArray *rows = list != NULL ? list->rows : NULL;
  int line = 1;

  if (rows == NULL)
    assert_has_message (error);
  for (guint i = 0; rows != NULL && i < rows->len; i++)
    {
      const MkListRow *row = &g_array_index (rows, MkListRow, i);

      g_assert_cmpint (row->line, >=, line);
      g_assert_true (g_utf8_validate (row->text.start, row->text.end - row->text.start, NULL));
      line = row->line;
      if (row->kind == MK_ROW_HAND)
        assert_reads_back (&row->puzzle);
      else if (row->kind == MK_ROW_BAD)
        assert_has_message (row->cause);
    }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static const MkHandSize sizes[] = { { 2, FALSE }, { 4, FALSE }, { 4, TRUE }, { 8, FALSE } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    read_hand ((const char *) data, (gssize) size, sizes[i]);
  compare_readers ((const char *) data, size);
  read_list ((const char *) data, (gssize) size);
  return 0;
}
