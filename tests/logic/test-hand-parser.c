/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/fixtures.h"
#include "text/hand-parser.h"

#include <string.h>

/* @expected is the cards, or the name of the error. */
static void
assert_reads (const char *text, int n_run_together, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *result = NULL;
  MkHand hand;

  if (mk_hand_parse (text, -1, n_run_together, &hand, &error))
    result = mk_hand_to_string (&hand);
  else
    {
      result = g_strdup (mk_input_error_name ((MkInputError) error->code));
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
    }
  g_assert_cmpstr (result, ==, expected);
}

static void
test_typed_hands (void)
{
  g_autoptr (GPtrArray) rows = fixture_read_table ("typed-hands.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autofree char *text = g_strcompress (row[0]);

      assert_reads (text, MK_DEFAULT_CARDS, row[1]);
    }
}

static void
test_more_forms (void)
{
  static const char *const cases[][2] = {
    { "\uFEFF3 3 8 8\r\n", "3 3 8 8" },
    { "3\u00A03\u200B 8 8", "3 3 8 8" },
    { "A♠️5♥️5♣️10♦️", "1 5 5 10" },
    { "ＡＪＱＫ", "1 11 12 13" },
    { "3\n3\n8\n8\n", "3 3 8 8" },
    { "# homework\n3 3 8 8", "3 3 8 8" },
    { "3 3 8 8\n1 2 3 4", "ambiguous" },
    { "−3 4 5 6", "out-of-range" },
    { "1² 3 4 5", "bad-card" },
    { "½ 3 4 5", "bad-card" },
    { "+3 3 8 8", "bad-card" },
    { "3-3-8-8", "bad-card" },
    { "99999", "card-count" },
    { " ,;、", "card-count" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads (cases[i][0], MK_DEFAULT_CARDS, cases[i][1]);
  assert_reads ("11234", 5, "1 1 2 3 4");
}

static void
test_messages (void)
{
  g_autoptr (GError) error = NULL;
  MkHand hand;

  g_assert_false (mk_hand_parse ("11234", -1, 4, &hand, &error));
  g_assert_nonnull (strstr (error->message, "1 12 3 4 / 11 2 3 4"));
  g_clear_error (&error);
  g_assert_false (mk_hand_parse ("3 3 %s\033[2J 8", -1, 4, &hand, &error));
  g_assert_nonnull (strstr (error->message, "“%s ”"));
}

static void
test_length_limit (void)
{
  g_autofree char *longest = g_strdup_printf ("%-*s", MK_MAX_HAND_BYTES, "3 8");
  g_autofree char *too_long = g_strconcat (longest, " ", NULL);

  assert_reads (longest, MK_DEFAULT_CARDS, "3 8");
  assert_reads (too_long, MK_DEFAULT_CARDS, "too-long");
}

static void
test_numbers (void)
{
  static const char *const refused[] = { "", "abc", "2.6", "5000", "1e2", "2 4", "2²", "\377" };
  gint64 number = 0;

  g_assert_true (mk_typed_number (" －２４ ", -99, 99, &number, NULL));
  g_assert_cmpint (number, ==, -24);
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (mk_typed_number (refused[i], -99, 99, &number, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hand-parser/typed-hands", test_typed_hands);
  g_test_add_func ("/hand-parser/more-forms", test_more_forms);
  g_test_add_func ("/hand-parser/messages", test_messages);
  g_test_add_func ("/hand-parser/length-limit", test_length_limit);
  g_test_add_func ("/hand-parser/numbers", test_numbers);
  return g_test_run ();
}
