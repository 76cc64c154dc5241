/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/ascii.h"

static inline char *
write_digits (guint number, char *text)
{
  if (number >= 100)
    *text++ = (char) ('0' + number / 100);
  /* Written and then skipped or kept, because a branch here is mispredicted half the time. */
  *text = (char) ('0' + number / 10 % 10);
  text += number >= 10;
  *text++ = (char) ('0' + number % 10);
  return text;
}

static inline char *
write_card (int card, char *text)
{
  if (G_LIKELY (card >= 0))
    return write_digits ((guint) card, text);
  *text++ = '(';
  *text++ = '-';
  text = write_digits ((guint) -card, text);
  *text++ = ')';
  return text;
}

static char *write_operation (const MkTerm *last, char *text);

G_ALWAYS_INLINE static inline char *
write_operand (const MkTerm *last, MkOp outer, gboolean on_the_right, char *text)
{
  if (last->op == MK_OP_NONE)
    return write_card (last->card, text);
  const gboolean bracketed = mk_op_needs_brackets (outer, last->op, on_the_right);
  *text = '(';
  text = write_operation (last, text + bracketed);
  *text = ')';
  return text + bracketed;
}

static char *
write_operation (const MkTerm *last, char *text)
{
  const MkTerm *right = last - 1;

  text = write_operand (right - right->size, last->op, FALSE, text);
  *text++ = mk_operators[last->op].ascii;
  return write_operand (right, last->op, TRUE, text);
}

char *
mk_ascii_write (const MkExpression *sum, char *text)
{
  if (sum->n_terms > 1)
    text = write_operation (&sum->terms[sum->n_terms - 1], text);
  else if (sum->n_terms == 1)
    text = write_card (sum->terms[0].card, text);
  *text = '\0';
  return text;
}

char *
mk_ascii_sum (const MkExpression *sum)
{
  char text[MK_ASCII_SIZE];

  mk_ascii_write (sum, text);
  return g_strdup (text);
}
