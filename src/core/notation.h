/* Sums and steps as people read them, with × ÷ − and spaces. */
#pragma once

#include "core/expression.h"
#include "core/puzzle.h"

const char *mk_notation_op (MkOp op);

/* "+ − ×" */
const char *mk_notation_ops (MkOps ops);

/* "Make 24", translated. */
char *mk_notation_goal (int target);

/* "24", "−8/3" */
char *mk_notation_value (MkFraction value);

/* "8 ÷ (3 − 8 ÷ 3)" from the solver's "8/(3-8/3)" */
char *mk_notation_sum (const char *ascii);

/* "8 ÷ (3 − 8 ÷ 3) = 24" */
char *mk_notation_equation (const char *ascii, int target);

/* "8 ÷ (1/3)" */
char *mk_notation_operation (MkFraction left, MkOp op, MkFraction right);

/* The operations of a solution in the order they are done: "8 ÷ 3 = 8/3", … */
GStrv mk_notation_steps (const char *ascii);

/* The step that reaches the value of an evaluated expression, before any spare cards are cancelled.
 * As teachers name it, the smaller operand first: "4 × 6", "25 − 1". NULL for a lone card. */
char *mk_notation_last_step (const MkExpression *expression);

/* Reads back and evaluates what the solver wrote. */
MkExpression *mk_notation_read_solution (const char *ascii);
