/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/judge.h"
#include "solver/solver.h"
#include "support/fixtures.h"
#include "text/ascii.h"
#include "text/notation.h"
#include "text/sum-parser.h"

static void
assert_verdict (const MkPuzzle *puzzle, const char *answer, const char *verdict)
{
  g_autoptr (MkJudgement) judgement = mk_judge (puzzle, answer, NULL);
  g_autofree char *actual = g_strconcat (answer, ": ", mk_verdict_name (judgement->verdict), NULL);
  g_autofree char *expected = g_strconcat (answer, ": ", verdict, NULL);

  g_assert_cmpstr (actual, ==, expected);
}

static void
test_typed_answers (void)
{
  g_autoptr (GPtrArray) rows = fixture_read_table ("typed-answers.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      MkPuzzle puzzle = fixture_puzzle (row[0], (int) g_ascii_strtoll (row[1], NULL, 10));

      puzzle.rules.whole = g_str_equal (row[2], "--whole");
      puzzle.rules.any_cards = g_str_equal (row[2], "--any-cards");
      puzzle.rules.ops = g_str_equal (row[2], "--ops=+-") ? MK_OPS_ADD_SUBTRACT : MK_OPS_ALL;
      assert_verdict (&puzzle, row[3], row[4]);
    }
}

static void
test_more_forms (void)
{
  static const char *const cases[][3] = {
    { "1 2 3 4", "(1+2+3)4", "correct" },
    { "1 2 3 4", "{[1+2]+3}✖️4＝", "correct" },
    { "1 2 3 4", " 1*2*3*4 = 24。", "correct" },
    { "1 5 5 5", "5×（5—1÷5）", "correct" },
    { "1 1 1 1", "No  Solution!", "correct" },
    { "1 1 1 1", "无解。", "correct" },
    { "1 2 3 4", "1+2+3+4=10", "wrong-value" },
    { "1 2 3 4", "1*2*3*4=25", "syntax" },
    { "1 2 3 4", "1*2=3*4", "syntax" },
    { "1 1 12 12", "1²+12+1-1", "syntax" },
    { "1 2 3 4", "4!*(3-2)*1", "syntax" },
    { "1 5 5 5", "-1/5*5+5", "syntax" },
    { "1 2 3 4", "1.2*3*4", "syntax" },
    { "1 2 3 4", "()", "syntax" },
    { "1 2 3 4", "1*2*3*\377", "syntax" },
    { "1 2 3 4", "18446744073709551617*2*3*4", "wrong-cards" },
    { "999 999 999 999 999 999 999 999", "999*999*999*999*999*999*999*999", "wrong-value" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MkPuzzle puzzle = fixture_puzzle (cases[i][0], 24);

      assert_verdict (&puzzle, cases[i][1], cases[i][2]);
    }
}

static void
test_messages (void)
{
  static const char *const cases[][2] = {
    { "1+2^3*4", "“^” does not belong at character 4." },
    { "24 = 1 2", "An operator is missing before “2”, at character 8." },
    { "1**2", "A card should come before “*”, at character 3." },
    { "(1+2", "A closing bracket is missing at the end." },
    { "2*3*4", "Use every card. This one is left over: 1" },
    { "4*6", "6 is not one of the cards." },
    { "4*4", "4 is used more often than it was dealt." },
    { "1-2*4/3", "That comes to −5/3, not 24." },
  };
  MkPuzzle puzzle = fixture_puzzle ("1 2 3 4", 24);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MkJudgement) judgement = mk_judge (&puzzle, cases[i][0], NULL);

      g_assert_cmpstr (judgement->message, ==, cases[i][1]);
    }
}

static void
test_limits (void)
{
  MkPuzzle puzzle = fixture_puzzle ("3 8", 24);

  for (gsize extra = 0; extra <= 1; extra++)
    {
      g_autofree char *opening = g_strnfill (MK_MAX_BRACKET_DEPTH + extra, '(');
      g_autofree char *closing = g_strnfill (MK_MAX_BRACKET_DEPTH + extra, ')');
      g_autofree char *deep = g_strconcat (opening, "3*8", closing, NULL);
      g_autofree char *padded = g_strdup_printf ("%*s", MK_MAX_ANSWER_BYTES + (int) extra, "3*8");

      assert_verdict (&puzzle, deep, extra == 0 ? "correct" : "too-long");
      assert_verdict (&puzzle, padded, extra == 0 ? "correct" : "too-long");
    }
}

static void
test_accepts_the_solver (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int i = 0; i < 400; i++)
    {
      MkPuzzle puzzle =
          fixture_random_puzzle (rand, 2 + i % 4, i % 10 == 0 ? MK_MAX_CARD : MK_KING);
      g_autoptr (MkSolutions) solutions = mk_solve (&puzzle, NULL);

      assert_verdict (&puzzle, "none",
                      mk_solutions_get_count (solutions) > 0 ? "solvable" : "correct");
      for (guint index = 0; index < mk_solutions_get_count (solutions); index++)
        {
          const MkExpression sum = mk_solutions_get (solutions, index);
          g_autofree char *ascii = mk_ascii_sum (&sum);
          g_autofree char *equation = mk_notation_equation (&sum, MK_POWERS_TYPED);

          assert_verdict (&puzzle, ascii, "correct");
          assert_verdict (&puzzle, equation, "correct");
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/judge/typed-answers", test_typed_answers);
  g_test_add_func ("/judge/more-forms", test_more_forms);
  g_test_add_func ("/judge/messages", test_messages);
  g_test_add_func ("/judge/limits", test_limits);
  g_test_add_func ("/judge/accepts-the-solver", test_accepts_the_solver);
  return g_test_run ();
}
