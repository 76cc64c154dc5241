/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Matsumoto and Nishimura's Mersenne Twister, MT19937. */
#include "game/dealing/dice.h"

#define MIDDLE_WORD 397
#define TOP_BIT 0x80000000U

void
mk_dice_init (MkDice *self, guint32 seed)
{
  g_return_if_fail (self != NULL);
  for (guint32 i = 0; i < MK_DICE_WORDS; i++)
    {
      self->words[i] = seed;
      seed = 1812433253U * (seed ^ seed >> 30) + i + 1;
    }
  self->next = 0;
}

guint32
mk_dice_next (MkDice *self)
{
  guint32 *word;
  guint32 bits;

  g_return_val_if_fail (self != NULL, 0);
  word = &self->words[self->next];
  bits = self->words[(self->next + MIDDLE_WORD) % MK_DICE_WORDS];
  self->next = (self->next + 1) % MK_DICE_WORDS;
  *word = (*word & TOP_BIT) | (self->words[self->next] & ~TOP_BIT);
  *word = bits ^ *word >> 1 ^ (*word & 1) * 0x9908B0DFU;

  bits = *word ^ *word >> 11;
  bits ^= bits << 7 & 0x9D2C5680U;
  bits ^= bits << 15 & 0xEFC60000U;
  return bits ^ bits >> 18;
}

int
mk_dice_below (MkDice *self, int limit)
{
  const guint64 n_values = (guint64) G_MAXUINT32 + 1;
  guint32 bits;

  g_return_val_if_fail (limit > 0, 0);
  do
    bits = mk_dice_next (self);
  while (bits >= n_values - n_values % (guint) limit);
  return (int) (bits % (guint) limit);
}

void
mk_dice_shuffle (MkDice *self, int *items, int n_items)
{
  g_return_if_fail (items != NULL || n_items == 0);
  for (int i = n_items - 1; i > 0; i--)
    {
      const int other = mk_dice_below (self, i + 1);
      const int item = items[i];

      items[i] = items[other];
      items[other] = item;
    }
}
