/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/list-reader.h"

#include <string.h>

#define FIVE_HANDS "3 3 8 8|1 5 5 5|2 4 6 12|4 4 10 10|1 1 1 7"

static const MkRules classic = { 0 };

/* The hands with bars between them, or else the error's message. */
static char *
describe (const char *bytes, gssize length, const MkRules *rules)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) rows = mk_list_read (bytes, length, 24, rules, &error);
  g_autoptr (GArray) puzzles = rows != NULL ? mk_list_get_puzzles (rows, &error) : NULL;
  GString *text = g_string_new (error != NULL ? error->message : "");

  for (guint i = 0; puzzles != NULL && i < puzzles->len; i++)
    {
      const MkPuzzle *puzzle = &g_array_index (puzzles, MkPuzzle, i);
      g_autofree char *hand = mk_hand_to_string (&puzzle->hand);

      g_assert_true (mk_rules_equal (&puzzle->rules, rules));
      g_string_append_printf (text, i == 0 ? "%s" : "|%s", hand);
      if (puzzle->target != 24)
        g_string_append_printf (text, " = %d", puzzle->target);
    }
  return g_string_free (text, FALSE);
}

static void
assert_hands (const char *list, const char *hands)
{
  g_autofree char *actual = describe (list, -1, &classic);

  g_assert_cmpstr (actual, ==, hands);
}

static void
assert_refused (const char *bytes, gssize length, const char *start)
{
  g_autofree char *message = describe (bytes, length, &classic);
  g_autofree char *actual = g_strndup (message, strlen (start));

  g_assert_cmpstr (actual, ==, start);
}

static void
test_saved_lists (void)
{
  static const char *const names[] = { "numbered.txt", "plain.txt", "spreadsheet-gbk.csv",
                                       "spreadsheet.csv", "with-notes.csv" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "lists", names[i], NULL);
      g_autofree char *bytes = NULL;

      g_assert_true (g_file_get_contents (path, &bytes, NULL, NULL));
      assert_hands (bytes, FIVE_HANDS);
    }
}

static void
test_rows (void)
{
  static const struct
  {
    const char *text;
    int line;
    MkRowKind kind;
  } expected[] = {
    { "Week 3", 1, MK_ROW_SKIPPED },        { "", 2, MK_ROW_SKIPPED },
    { "3 3 8 8,\"a\nb\"", 4, MK_ROW_HAND }, { "# next", 6, MK_ROW_SKIPPED },
    { "3 3 8 \uFFFD", 7, MK_ROW_BAD },
  };
  g_autoptr (GArray) rows = mk_list_read (
      "\uFEFFWeek 3\r\n\r\n,,\r3 3 8 8,\"a\nb\"\n# next\n3 3 8 \377\n\n", -1, 24, &classic, NULL);

  g_assert_cmpuint (rows->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < rows->len; i++)
    {
      const MkListRow *row = &g_array_index (rows, MkListRow, i);

      g_assert_cmpint (row->line, ==, expected[i].line);
      g_assert_cmpstr (row->text, ==, expected[i].text);
      g_assert_cmpint (row->kind, ==, expected[i].kind);
      g_assert_cmpint (row->cause != NULL, ==, row->kind == MK_ROW_BAD);
    }
}

static void
test_titles (void)
{
  static const char *const titles[] = {
    "24 Game",
    "Week 3, 12 May",
    "Card 1,Card 2,Card 3,Card 4",
    "A,B,C,D",
    "n1 n2 n3 n4",
    "三(2)班 24点",
    "2026-09-01",
    "2026年9月1日",
    "24\xb5\xe3",
    "sep=;",
    "-----",
    "\xc5\xc6"
    "1,\xc5\xc6"
    "2,\xc5\xc6"
    "3,\xc5\xc6"
    "4",
  };
  static const char *const damaged[] = {
    "3 3 8 X",
    "3 3 8",
    "3,3,8,8,8",
    "3 x 8 y",
    "3 3 8 eight",
    "3.3.8.8",
    "3388x",
    "11234",
    "7",
    "#N/A,#N/A,#N/A,#N/A",
    "3和3和8和8",
    "3 X 8 8;this is a very hard one",
    "3 3 8 8 = twenty four or so",
    "AJQKK",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *list = g_strconcat (titles[i], "\n1 5 5 5\n", NULL);

      assert_hands (list, "1 5 5 5");
    }
  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_autofree char *list = g_strconcat ("Title\n", damaged[i], "\n1 5 5 5\n1 1 1 7", NULL);

      assert_refused (list, -1, "Row 2: ");
    }
  assert_refused ("1 5 5 5\nTitle\n", -1, "Row 2: “Title” is not a card");
}

static void
test_numbering (void)
{
  assert_hands ("1 3 3 8 8\n2 1 5 5 5\n3 2 4 6 Q\n5 4 4 T T\n6 1 1 1 7\n7", FIVE_HANDS);
  assert_hands ("11,3388\n12,1555\n13,246Q\n14,441010\n15,1117", FIVE_HANDS);
  assert_hands ("1、3、3、8、8\n2、1、5、5、5\n3、1、1、1、7", "3 3 8 8|1 5 5 5|1 1 1 7");
  assert_hands ("\"1\",\"3,3,8,8\",x\n\"2\",\"1,5,5,5\",\n\"3\",\"1,1,1,7\",y",
                "3 3 8 8|1 5 5 5|1 1 1 7");
  assert_hands ("序号,a,b,c\n7,3,8,1\n2,4,6,1", "3 8 1|4 6 1");
  assert_hands ("1 2 3 4\n2 3 4 5\n3 4 5 6", "1 2 3 4|2 3 4 5|3 4 5 6");
  assert_hands ("1 3 3 8 8\n2 1 5 5 5", "1 3 3 8 8|2 1 5 5 5");
  assert_hands ("1 8\n2 12\n3 8", "1 8|2 12|3 8");
  assert_refused ("1,3,3,8,8\n2,1,5,,5\n3,1,1,1,7", -1,
                  "Row 2: This row has 3 cards, and most have 4");
}

static void
test_columns (void)
{
  assert_hands ("a,b,c,d,No.\n3,3,8,8,1\n1,5,5,5,2", "3 3 8 8|1 5 5 5");
  assert_hands ("1,3,3,8,8,a hard one\n2,1,5,5,5,\n3,1,1,1,7,1+1+1+7=10",
                "3 3 8 8|1 5 5 5|1 1 1 7");
  assert_hands ("Ann,3,3,8,8=36\nBo,1,5,5,5", "3 3 8 8 = 36|1 5 5 5");
  assert_hands ("1. 3,3,8,8,2,hard\n2. 1,5,5,5,2,easy", "3 3 8 8 2|1 5 5 5 2");
  assert_hands ("```\n| # | Hand |\n|---|---|\n| 1 | 3 3 8 8 |\n| 2 | 1 5 5 5 |\n```",
                "3 3 8 8|1 5 5 5");
  assert_refused ("3,3,8,8\n1,5,5,5,X", -1, "Row 2: “X” is not a card");
  assert_refused ("1,3E+00,3,8,8\n2,1E+00,5,5,5", -1, "Row 1: “3E+00” is not a card");
  assert_refused ("3,3,8,X\n1,5,5,X", -1, "Row 1: “X” is not a card");
}

static void
test_sizes (void)
{
  static const MkRules powers = { .powers = TRUE };
  g_autofree char *seven = describe ("1 2 3 4 5 6 7", -1, &powers);

  assert_hands ("1 2 3 4 5;easy\n5 5 5 5 -5 = 36;hard", "1 2 3 4 5|5 5 5 5 -5 = 36");
  assert_hands ("3 3 8 8,hard\n1 5 5 5,2", "3 3 8 8|1 5 5 5");
  assert_refused ("3 3 8 8,3\n1 5 5 5,2", -1, "Row 1: The hand could be 3 3 8 8 or 3 3 8 8 3.");
  g_assert_cmpstr (seven, ==, "Row 1: With powers, a hand has at most 6 cards, not 7.");
}

static void
test_refusals (void)
{
  g_autoptr (GString) list = g_string_new ("Title\n");
  g_autofree char *spaces = g_strnfill (MK_MAX_LIST_BYTES + 1, '\n');
  g_autoptr (GArray) rows = NULL;

  assert_refused ("PK\3\4\24\0\6\0", 8, "This is a workbook");
  assert_refused ("\377\3763\0 \0008\0", 8, "This is a workbook");
  assert_refused (NULL, 0, "The list has no hands");
  assert_refused ("Title\n,,,\n", -1, "The list has no hands");
  assert_refused (spaces, MK_MAX_LIST_BYTES, "The list has no hands");
  assert_refused (spaces, MK_MAX_LIST_BYTES + 1, "The list is too large");

  for (int i = 0; i < MK_MAX_LIST_HANDS; i++)
    g_string_append (list, "3 3 8 8\n\n");
  rows = mk_list_read (list->str, -1, 24, &classic, NULL);
  g_assert_nonnull (rows);
  assert_refused (g_string_append (list, "3 3 8 8")->str, -1, "The list is too long");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/list-reader/saved-lists", test_saved_lists);
  g_test_add_func ("/list-reader/rows", test_rows);
  g_test_add_func ("/list-reader/titles", test_titles);
  g_test_add_func ("/list-reader/numbering", test_numbering);
  g_test_add_func ("/list-reader/columns", test_columns);
  g_test_add_func ("/list-reader/sizes", test_sizes);
  g_test_add_func ("/list-reader/refusals", test_refusals);
  return g_test_run ();
}
