/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/plain-search.h"

#include "support/fixtures.h"
#include "text/notation.h"

#include <stdlib.h>
#include <string.h>

#define NO_VALUE ((MkFraction){ 0, 0 })

static MkFraction
reduce (MkFraction value)
{
  return value.den == 0 ? NO_VALUE : mk_fraction_new (value.num, value.den);
}

static gboolean
is_past_limit (MkFraction value)
{
  return ABS (value.num) > MK_POWER_LIMIT || ABS (value.den) > MK_POWER_LIMIT;
}

static MkFraction
raise_to (MkFraction base, MkFraction exponent)
{
  MkFraction power = { 1, 1 };
  MkWide n_factors = ABS (exponent.num);

  if (exponent.den != 1 || (base.num == 0 && exponent.num <= 0))
    return NO_VALUE;
  /* Only 0, 1 and −1 last so long. */
  if (n_factors > 60)
    n_factors = 60 + n_factors % 2;
  for (; n_factors > 0 && !is_past_limit (power); n_factors--)
    power = (MkFraction){ power.num * base.num, power.den * base.den };
  return exponent.num < 0 ? (MkFraction){ power.den, power.num } : power;
}

/* Unreduced, with either sign in the denominator; that is 0 where there is no value. */
static MkFraction
apply_unchecked (MkFraction a, char op, MkFraction b)
{
  switch (op)
    {
    case '+':
      return (MkFraction){ a.num * b.den + b.num * a.den, a.den * b.den };
    case '-':
      return (MkFraction){ a.num * b.den - b.num * a.den, a.den * b.den };
    case '*':
      return (MkFraction){ a.num * b.num, a.den * b.den };
    case '/':
      return (MkFraction){ a.num * b.den, a.den * b.num };
    default:
      return raise_to (reduce (a), reduce (b));
    }
}

/* Six cards pass the limit without a power only in their last step, which then makes no target. So
 * under that rule it can be held against every step. */
static MkFraction
apply (MkFraction a, char op, MkFraction b, const MkRules *rules)
{
  MkFraction result = apply_unchecked (a, op, b);

  if (!rules->powers || !is_past_limit (result))
    return result;
  result = reduce (result);
  return is_past_limit (result) ? NO_VALUE : result;
}

static const char *
operators_of (const MkRules *rules)
{
  static const char *const operators[] = {
    [MK_OP_SET_ALL] = "^+-*/", [MK_OP_SET_NO_DIVISION] = "^+-*", [MK_OP_SET_ADD_SUBTRACT] = "^+-"
  };

  return operators[rules->ops] + !rules->powers;
}

static gboolean
can_make_after (const MkFraction *values, int n_values, int first, int second, int target,
                const MkRules *rules)
{
  MkFraction rest[MK_MAX_CARDS];
  int n_rest = 1;

  for (int i = 0; i < n_values; i++)
    if (i != first && i != second)
      rest[n_rest++] = values[i];
  for (const char *op = operators_of (rules); *op != '\0'; op++)
    {
      if (first > second && (*op == '+' || *op == '*'))
        continue;
      rest[0] = apply (values[first], *op, values[second], rules);
      if (rest[0].den != 0 && (!rules->whole || rest[0].num % rest[0].den == 0)
          && plain_can_make (rest, n_rest, target, rules))
        return TRUE;
    }
  return FALSE;
}

gboolean
plain_can_make (const MkFraction *values, int n_values, int target, const MkRules *rules)
{
  for (int i = 0; i < n_values && (n_values == 1 || rules->any_cards); i++)
    if (values[i].num == values[i].den * target)
      return TRUE;
  for (int first = 0; first < n_values; first++)
    for (int second = 0; second < n_values; second++)
      if (first != second && can_make_after (values, n_values, first, second, target, rules))
        return TRUE;
  return FALSE;
}

gboolean
plain_is_solvable (const MkPuzzle *puzzle)
{
  MkFraction values[MK_MAX_CARDS];

  for (int i = 0; i < puzzle->hand.n_cards; i++)
    values[i] = (MkFraction){ puzzle->hand.cards[i], 1 };
  return plain_can_make (values, puzzle->hand.n_cards, puzzle->target, &puzzle->rules);
}

typedef struct
{
  const char *at;
  const MkRules *rules;
  MkHand unused;
  PlainSteps steps;
} Reader;

static MkFraction read_chain (Reader *reader, const char *operators);

static MkFraction
read_operand (Reader *reader)
{
  MkHand *unused = &reader->unused;
  const gboolean is_negative = g_str_has_prefix (reader->at, "(-");
  MkFraction value;
  char *end;
  int index = 0;

  if (*reader->at == '(' && !is_negative)
    {
      reader->at++;
      value = read_chain (reader, "+-");
      g_assert_cmpint (*reader->at++, ==, ')');
      return value;
    }
  g_assert_true (g_ascii_isdigit (reader->at[is_negative ? 2 : 0]));
  value = (MkFraction){ strtol (reader->at + is_negative, &end, 10), 1 };
  reader->at = end;
  if (is_negative)
    g_assert_cmpint (*reader->at++, ==, ')');
  while (index < unused->n_cards && unused->cards[index] != value.num)
    index++;
  g_assert_cmpint (index, <, unused->n_cards);
  unused->cards[index] = unused->cards[--unused->n_cards];
  return value;
}

static MkFraction
take_step (Reader *reader, MkFraction left, char op, MkFraction right)
{
  const MkFraction value = apply (left, op, right, reader->rules);

  g_assert_nonnull (strchr (operators_of (reader->rules), op));
  g_assert_true (value.den != 0);
  reader->steps.has_fraction |= value.num % value.den != 0;
  reader->steps.has_negative |= value.num != 0 && (value.num < 0) != (value.den < 0);
  return value;
}

static MkFraction
read_power (Reader *reader)
{
  const MkFraction base = read_operand (reader);

  if (*reader->at != '^')
    return base;
  reader->at++;
  return take_step (reader, base, '^', read_power (reader));
}

static MkFraction
read_chain (Reader *reader, const char *operators)
{
  gboolean is_sum = operators[0] == '+';
  MkFraction value = is_sum ? read_chain (reader, "*/") : read_power (reader);

  while (*reader->at != '\0' && strchr (operators, *reader->at) != NULL)
    {
      char op = *reader->at++;

      value =
          take_step (reader, value, op, is_sum ? read_chain (reader, "*/") : read_power (reader));
    }
  return value;
}

PlainSteps
plain_assert_solution (const MkPuzzle *puzzle, const MkExpression *solution)
{
  g_autofree char *text = fixture_write_sum (solution);
  Reader reader = { text, &puzzle->rules, puzzle->hand, { FALSE, FALSE } };
  MkFraction value = read_chain (&reader, "+-");

  g_assert_cmpstr (reader.at, ==, "");
  g_assert_true (value.num == value.den * puzzle->target);
  g_assert_true (reader.unused.n_cards == 0 || puzzle->rules.any_cards);
  g_assert_false (reader.steps.has_fraction && puzzle->rules.whole);
  return reader.steps;
}
