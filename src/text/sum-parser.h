/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a sum as it was typed, whatever its numbers are. */
#pragma once

#include "core/operator.h"
#include "text/typed.h"

#define MK_MAX_BRACKET_DEPTH 64

typedef struct MkWrittenSum MkWrittenSum;

struct MkWrittenSum
{
  MkOp op; /* MK_OP_NONE for a number */
  MkWrittenSum *left;
  MkWrittenSum *right;
  MkFraction value; /* of a number */
};

/* Reads numbers, card letters, operators and brackets in @text, which has been through
 * mk_typed_fold(). Fails with MK_INPUT_ERROR_SYNTAX, which says where, or MK_INPUT_ERROR_TOO_LONG.
 */
MkWrittenSum *mk_written_sum_parse (const char *text, GError **error);

void mk_written_sum_free (MkWrittenSum *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MkWrittenSum, mk_written_sum_free)
