/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The outermost sum or product of an expression, taken apart: what techniques are read from. */
#pragma once

#include "core/expression.h"

typedef struct
{
  const MkExpression *sum;
  MkFraction values[MK_MAX_TERMS]; /* of each term of @sum, unreduced */
  gboolean has_fraction;
  gboolean has_power;

  /* The terms or factors, from left to right */
  int count;
  int ends[MK_MAX_CARDS]; /* the term of @sum at which each ends */
  guint inverted;         /* a bit for each that is subtracted, or is a divisor */
} MkOutline;

/* The cards of @sum are indexes into @card_values or, if that is NULL, their own values. @sum has a
 * value, and must outlive the outline. */
void mk_outline_init (MkOutline *self, const MkExpression *sum, const MkFraction *card_values);

/* The magnitude of a term of the expression, which is whole. */
static inline MkWide
mk_outline_size_of (const MkOutline *self, int term)
{
  const MkFraction value = self->values[term];

  return value.den == 1 ? ABS (value.num) : ABS (value.num) / value.den;
}

/* The same sum or product, with a last step that joins the operands in @part to all the others. */
MkExpression mk_outline_regroup (const MkOutline *self, guint part);

/* Adds brackets so that the cards from @first up to @end, counted from the left, are one subtree,
 * and returns the term at which it ends. They are a subtree already, or neighbouring operands of a
 * sum or product that has no brackets of its own. */
int mk_bracket_cards (MkExpression *sum, int first, int end);
