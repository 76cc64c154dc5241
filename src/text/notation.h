/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sums and steps as people read them, with × ÷ − and spaces. */
#pragma once

#include "core/expression.h"

typedef enum
{
  /* 5^2: for a terminal, the clipboard and a screen reader. */
  MK_POWERS_TYPED,
  /* 5²: for the window and paper. A sum or an equation is then Pango markup, since an exponent may
   * be a sum. A step has raised digits, and is both plain text and markup. */
  MK_POWERS_RAISED,
} MkPowerStyle;

/* "+ − ×" */
const char *mk_notation_ops (MkOpSet ops);

/* What the button of @op reads: "×", "aⁿ". */
const char *mk_notation_key (MkOp op);

/* "Make 24", translated. */
char *mk_notation_goal (int target);

/* "24", "−8/3" */
char *mk_notation_value (MkFraction value);
char *mk_notation_number (int number);

/* "24", "(−9)": for a sentence that does something with it. */
char *mk_notation_operand (MkFraction value);

/* "8 ÷ (3 − 8 ÷ 3)", with no brackets that change nothing, nested as the language has them. */
char *mk_notation_sum (const MkExpression *sum, MkPowerStyle style);

/* "8 ÷ (3 − 8 ÷ 3) = 24" */
char *mk_notation_equation (const MkExpression *sum, MkPowerStyle style);

/* "8 ÷ (1/3)" */
char *mk_notation_operation (const MkStep *step, MkPowerStyle style);

/* "8 ÷ (1/3) = 24" */
char *mk_notation_step (const MkStep *step, MkPowerStyle style);

/* Every step of @sum, in the order they are done. */
GStrv mk_notation_steps (const MkExpression *sum, MkPowerStyle style);
