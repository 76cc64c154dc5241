/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/leaves.h"

#include "solver/unreduced.h"

static inline int
compare_magnitudes (MkFraction a, MkFraction b)
{
  if (a.den == b.den)
    return (ABS (a.num) > ABS (b.num)) - (ABS (a.num) < ABS (b.num));
  return mk_fraction_compare (mk_unreduced_magnitude (a), mk_unreduced_magnitude (b));
}

static inline void
insert (MkLeaves *self, MkFraction value, int label)
{
  int place = self->count++;

  for (; place > 0; place--)
    {
      const int order = compare_magnitudes (self->values[place - 1], value);

      if (order < 0 || (order == 0 && self->values[place - 1].num >= value.num))
        break;
      self->values[place] = self->values[place - 1];
      self->labels[place] = self->labels[place - 1];
    }
  self->values[place] = value;
  self->labels[place] = (gint16) label;
}

static void
survey (MkLeaves *self)
{
  for (int i = 0; i < self->count; i++)
    {
      const gboolean repeats =
          i > 0 && compare_magnitudes (self->values[i - 1], self->values[i]) == 0;

      self->first_equal[i] = repeats ? self->first_equal[i - 1] : (guint8) i;
      self->negatives |= (guint) (self->values[i].num < 0) << i;
      self->equals[self->first_equal[i]] |= (guint8) (1U << i);
    }
  for (int i = 0; i < self->count; i++)
    self->equals[i] = self->equals[self->first_equal[i]];
}

void
mk_leaves_init_for_hand (MkLeaves *self, const MkHand *hand)
{
  *self = (MkLeaves){ .are_cards = TRUE };
  for (int i = 0; i < hand->n_cards; i++)
    insert (self, mk_fraction_whole (hand->cards[i]), hand->cards[i]);
  survey (self);
}

void
mk_leaves_init_for_values (MkLeaves *self, const MkFraction *values, int n_values)
{
  *self = (MkLeaves){ .are_cards = FALSE };
  for (int i = 0; i < n_values; i++)
    insert (self, values[i], i);
  survey (self);
}

/* No step gives more, as numerator plus denominator, than the product of those of its operands. */
int
mk_leaves_count_cards (const MkLeaves *self)
{
  int n_cards = self->count;

  for (int i = 0; i < self->count; i++)
    for (MkWide rest = ABS (self->values[i].num) + self->values[i].den - 1; rest > MK_MAX_CARD;
         rest /= MK_MAX_CARD + 1)
      n_cards++;
  return n_cards;
}

void
mk_leaves_label (const MkLeaves *self, MkExpression *indexed)
{
  /* An operator's card is 0 and stays so, with no branch to mispredict. */
  for (MkTerm *term = indexed->terms; term < indexed->terms + indexed->n_terms; term++)
    term->card = (gint16) (self->labels[term->card] * (term->op == MK_OP_NONE));
}
