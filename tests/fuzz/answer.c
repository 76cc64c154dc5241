/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any bytes get a verdict, and a sum that is accepted passes the tests' own reader. */
#include "fuzz/target.h"
#include "support/plain-search.h"
#include "wording/judging.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static const MkPuzzle puzzles[] = {
    { { 4, { 1, 2, 3, 4 } }, 24, { 0 } },
    { { 4, { 0, 1, 10, 13 } }, -3, { MK_OPS_NO_DIVISION, TRUE, TRUE } },
    { { 5, { 999, 999, 999, 1, 1 } }, 999, { MK_OPS_ALL, TRUE, TRUE } },
  };
  g_autofree char *answer = g_strndup ((const char *) data, size);

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autoptr (MkJudgement) judgement = mk_judge (&puzzles[i], answer, NULL);
      g_autofree char *message = mk_word_judgement (judgement, MK_POWERS_TYPED);

      g_assert_true (g_utf8_validate (message, -1, NULL));
      if (judgement->verdict == MK_VERDICT_CORRECT)
        plain_assert_solution (&puzzles[i], &judgement->sum);
    }
  return 0;
}
