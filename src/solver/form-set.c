/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/form-set.h"

#include "solver/reorderings.h"

#define FIRST_SIZE 512

void
mk_form_set_init (MkFormSet *self)
{
  *self = (MkFormSet){ .at = g_new (MkForm, FIRST_SIZE),
                       .capacity = FIRST_SIZE,
                       .slots = g_new0 (MkFormId, FIRST_SIZE),
                       .n_slots = FIRST_SIZE };
}

void
mk_form_set_clear (MkFormSet *self)
{
  g_free (self->at);
  g_free (self->slots);
}

static inline gboolean
are_alike (const MkForm *a, const MkForm *b)
{
  /* 4 − 2 and 4 ÷ 2 differ in nothing else. */
  return a->core_precedence == b->core_precedence && a->fingerprint[0] == b->fingerprint[0]
         && a->fingerprint[1] == b->fingerprint[1] && mk_fraction_equal (a->value, b->value);
}

static inline MkFormId *
find_slot (const MkFormSet *self, const MkForm *form)
{
  const guint64 hash =
      mk_scramble (form->fingerprint[0] + 3 * form->fingerprint[1] + (guint64) form->value.num
                   + mk_scramble ((guint64) form->value.den));
  guint slot = (guint) (hash >> 32) & (self->n_slots - 1);

  while (self->slots[slot] > self->mark && !are_alike (&self->at[self->slots[slot] - 1], form))
    slot = (slot + 1) & (self->n_slots - 1);
  return &self->slots[slot];
}

static void
add_slots (MkFormSet *self)
{
  g_free (self->slots);
  self->n_slots *= 4;
  self->slots = g_new0 (MkFormId, self->n_slots);
  for (MkFormId id = self->mark; id < self->length; id++)
    *find_slot (self, &self->at[id]) = id + 1;
}

void
mk_form_set_add (MkFormSet *self, const MkForm *form)
{
  MkFormId *slot = find_slot (self, form);

  if (*slot > self->mark)
    {
      if (mk_form_is_better (form, &self->at[*slot - 1]))
        self->at[*slot - 1] = *form;
      return;
    }
  if (self->length == self->capacity)
    {
      self->capacity *= 2;
      self->at = g_renew (MkForm, self->at, self->capacity);
    }
  self->at[self->length++] = *form;
  *slot = self->length;
  if (self->length - self->mark > self->n_slots / 2)
    add_slots (self);
}
