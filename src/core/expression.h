/* An expression as it is written: what a player typed or clicked, or a solution read back. */
#pragma once

#include "core/fraction.h"
#include "core/typed.h"

#define MK_MAX_BRACKET_DEPTH 64

typedef struct MkExpression MkExpression;

struct MkExpression
{
  MkOp op; /* MK_OP_NONE for a number */
  MkExpression *left;
  MkExpression *right;
  MkFraction value; /* for an operation, set by mk_expression_evaluate() */
};

/* Reads numbers, card letters, operators and brackets in @text, which has been through
 * mk_typed_fold(). Fails with MK_INPUT_ERROR_SYNTAX, which says where, or MK_INPUT_ERROR_TOO_LONG.
 */
MkExpression *mk_expression_parse (const char *text, GError **error);

void mk_expression_free (MkExpression *self);

/* Works out every operation. The numbers must be those of one hand, which is what rules out
 * overflow. Returns FALSE for a division by zero. */
gboolean mk_expression_evaluate (MkExpression *self);

/* With only the brackets that keep its steps as they are: "8/(3-8/3)". */
char *mk_expression_to_ascii (const MkExpression *self);

/* A text that two expressions share exactly when they differ in the order of terms and factors. */
char *mk_expression_to_sorted_form (const MkExpression *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkExpression, mk_expression_free)
