/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Forms in one array, of which those since the last mark have no two alike. */
#pragma once

#include "solver/forms.h"

typedef struct
{
  MkForm *at; /* moves when a form is added */
  MkFormId length;
  MkFormId capacity;
  MkFormId mark;

  /* Hashed by hand, as GHashTable would want an allocation for each of a million forms. */
  MkFormId *slots; /* an id plus 1; one that is not past the mark is as good as empty */
  guint n_slots;
} MkFormSet;

void mk_form_set_init (MkFormSet *self);
void mk_form_set_clear (MkFormSet *self);

/* Adds @form or, where one has its value and fingerprint, keeps the better of the two. */
void mk_form_set_add (MkFormSet *self, const MkForm *form);

static inline void
mk_form_set_mark (MkFormSet *self)
{
  self->mark = self->length;
}
