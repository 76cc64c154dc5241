/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/board/step-check.h"

static MkQuotedValue
quote_side (const MkWrittenSum *side, MkFraction value)
{
  return (MkQuotedValue){ value, mk_typed_quote (side->text.start, side->text.end) };
}

static MkReason
find_reason (const MkWrittenSum *side, MkFraction expected)
{
  const int n_numbers = mk_written_sum_count_numbers (side);
  const MkToken *first = mk_written_sum_at (side, 0);

  if (n_numbers == 1 || !mk_has_value (mk_written_sum_get_value (side))
      || (n_numbers == 2 && mk_has_value (mk_written_sum_get_fraction (side, 0))))
    return MK_REASON_WRONG_RESULT;
  return first->kind == MK_TOKEN_NUMBER && mk_fraction_equal (first->value, expected)
             ? MK_REASON_STEPS_RUN_ON
             : MK_REASON_UNEQUAL_SUMS;
}

MkJudgement
mk_step_fail (const GPtrArray *sides, guint index, MkFraction value)
{
  const MkWrittenSum *before = sides->pdata[index - 1];
  const MkWrittenSum *right = sides->pdata[index];
  /* "10 is 10, not 24" would tell nothing. */
  const MkWrittenSum *left = mk_written_sum_count_numbers (before) > 1 ? before : sides->pdata[0];

  return (MkJudgement){ .verdict = MK_VERDICT_WRONG_STEP,
                        .reason = find_reason (right, value),
                        .left = quote_side (left, value),
                        .right = quote_side (right, mk_written_sum_get_value (right)) };
}

/* The first side after the first that cannot be read as @value, or 0. */
static guint
find_unequal_side (const GPtrArray *sides, MkFraction value)
{
  for (guint i = 1; i < sides->len; i++)
    if (!mk_fraction_equal (mk_written_sum_get_value (sides->pdata[i]), value)
        && !mk_fraction_equal (mk_written_sum_get_value_with_fractions (sides->pdata[i]), value))
      return i;
  return 0;
}

gboolean
mk_step_check (const GPtrArray *sides, MkFraction *result, MkJudgement *failure)
{
  const MkFraction plain = mk_written_sum_get_value (sides->pdata[0]);
  guint unequal;

  if (!mk_has_value (plain))
    {
      *result = mk_written_sum_get_value (sides->pdata[sides->len - 1]);
      return TRUE;
    }
  *result = plain;
  unequal = find_unequal_side (sides, plain);
  if (unequal == 0)
    return TRUE;
  *result = mk_written_sum_get_value_with_fractions (sides->pdata[0]);
  if (mk_has_value (*result) && find_unequal_side (sides, *result) == 0)
    return TRUE;
  *failure = mk_step_fail (sides, unequal, plain);
  return FALSE;
}
