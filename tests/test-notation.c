#include "core/notation.h"

static void
test_equation (void)
{
  g_autofree char *famous = mk_notation_equation ("8/(3-8/3)", 24);
  g_autofree char *negative = mk_notation_equation ("(1-9)*3", -24);

  g_assert_cmpstr (famous, ==, "8 ÷ (3 − 8 ÷ 3) = 24");
  g_assert_cmpstr (negative, ==, "(1 − 9) × 3 = −24");
}

static void
test_steps (void)
{
  static const char *const cases[][2] = {
    { "8/(3-8/3)", "8 ÷ 3 = 8/3|3 − 8/3 = 1/3|8 ÷ (1/3) = 24" },
    { "(1-9)*3", "1 − 9 = −8|(−8) × 3 = −24" },
    { "999*999*999*999*999*999*999", NULL },
    { "24", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) steps = mk_notation_steps (cases[i][0]);
      g_autofree char *joined = g_strjoinv ("|", steps);

      if (cases[i][1] != NULL)
        g_assert_cmpstr (joined, ==, cases[i][1]);
      else
        g_assert_true (g_str_has_suffix (joined, "= 993020965034979006999"));
    }
}

static void
test_last_step (void)
{
  static const char *const cases[][2] = {
    { "4*6+5-5", "4 × 6" },    { "(1+2+3)*4", "4 × 6" },     { "5*5-5/5", "25 − 1" },
    { "2*3*4*1", "4 × 6" },    { "8/(3-8/3)", "8 ÷ (1/3)" }, { "7+(1-1)*1", NULL },
    { "4*6/2+12", "12 + 12" }, { "(24/4+2)*3", "3 × 8" },    { "(9+15)*5/5+3-3", "9 + 15" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MkExpression) expression = mk_notation_read_solution (cases[i][0]);
      g_autofree char *step = mk_notation_last_step (expression);

      g_assert_cmpstr (step, ==, cases[i][1]);
    }
}

static gboolean
are_reorderings (const char *a, const char *b)
{
  g_autoptr (MkExpression) first = mk_expression_parse (a, NULL);
  g_autoptr (MkExpression) second = mk_expression_parse (b, NULL);
  g_autofree char *first_form = mk_expression_to_sorted_form (first);
  g_autofree char *second_form = mk_expression_to_sorted_form (second);

  return g_str_equal (first_form, second_form);
}

static void
test_sorted_form (void)
{
  g_assert_true (are_reorderings ("1-(2-3)", "3+1-2"));
  g_assert_true (are_reorderings ("8/(2/(1+3))", "(3+1)*8/2"));
  g_assert_false (are_reorderings ("2+2", "2*2"));
  g_assert_false (are_reorderings ("1-2", "2-1"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/equation", test_equation);
  g_test_add_func ("/notation/steps", test_steps);
  g_test_add_func ("/notation/last-step", test_last_step);
  g_test_add_func ("/notation/sorted-form", test_sorted_form);
  return g_test_run ();
}
