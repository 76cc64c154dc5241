/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any bytes are a valid hand that reads back as itself, or else get a message. */
#include "fuzz/target.h"
#include "text/hand-parser.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  for (int n_cards = MK_MIN_CARDS; n_cards <= MK_MAX_CARDS; n_cards += 2)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = NULL;
      MkHand hand;
      MkHand again;

      if (!mk_hand_parse ((const char *) data, (gssize) size, n_cards, &hand, &error))
        {
          g_assert_true (g_utf8_validate (error->message, -1, NULL));
          continue;
        }
      g_assert_true (mk_hand_is_valid (&hand));
      text = mk_hand_to_string (&hand);
      g_assert_true (mk_hand_parse (text, -1, n_cards, &again, NULL));
      g_assert_true (mk_hand_equal (&hand, &again));
    }
  return 0;
}
