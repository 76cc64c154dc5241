/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "wording/judging.h"

#include <glib/gi18n.h>

char *
mk_word_judgement (const MkJudgement *judgement, MkPowerStyle style)
{
  return g_strdup (judgement->message);
}

char *
mk_word_refusal (const MkRefusal *refusal, MkPowerStyle style)
{
  g_autofree char *operation = NULL;

  if (refusal->fault == MK_FAULT_DIVISION_BY_ZERO)
    return g_strdup (_ ("Nothing can be divided by zero. Try another card."));
  /* Translators: %s is × or ÷. */
  if (refusal->fault == MK_FAULT_OPERATOR_LEFT_OUT)
    return g_strdup_printf (_ ("These rules leave out %s."), mk_operators[refusal->step.op].sign);
  operation = mk_notation_operation (&refusal->step, style);
  /* Translators: %s is a division such as “8 ÷ 3”. */
  return g_strdup_printf (_ ("%s makes a fraction, and these rules allow whole numbers only."),
                          operation);
}
