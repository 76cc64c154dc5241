/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The forward search's expressions. Unlike nodes they have signs, powers and spare cards in them.
 *
 * Each has a fingerprint of its core, which order, signs and spare cards do not change. Of forms
 * with one value and one fingerprint only the best is kept, so no value is ever lost by that. */
#pragma once

#include "solver/effort.h"

typedef guint32 MkFormId;

/* Where one operand leaves the magnitude of the other as it is, which of them that is: the left
 * one in x × 1, x ^ 1, 1 ^ x and 0 × x, the right one in 0 − x. */
typedef enum
{
  MK_KEEPS_NEITHER,
  MK_KEEPS_LEFT,
  MK_KEEPS_RIGHT,
} MkKeeps;

typedef struct
{
  MkFraction value;
  guint64 fingerprint[2]; /* of what is added or multiplied, and of what is taken away or divides */
  MkFormId left;          /* for a card, the index of its leaf */
  MkFormId right;
  gint16 effort;
  guint8 op;
  guint8 core_precedence;
  guint8 keeps;
  guint8 n_cards;
  guint8 untidiness; /* how far it is from the way that solutions are written */
  guint8 has_power : 1;
  guint8 needs_fractions : 1;
} MkForm;

/* Cards of one magnitude have the same @kind. */
MkForm mk_form_of_leaf (MkFraction value, int index, int kind);

/* Whether a step is worth taking, where another with the same cards and value is written better:
 * x − 0, x ÷ 1, 0 ÷ x. */
gboolean mk_form_step_is_needed (MkOp op, MkFraction left, MkFraction right);

/* Whether @b reads better than @a as the left operand of @op, which commutes. */
gboolean mk_form_goes_first (MkOp op, const MkForm *b, const MkForm *a);

/* @value is the step's result, in lowest terms. */
MkForm mk_form_join (const MkForm *forms, MkFormId left, MkOp op, MkFormId right, MkFraction value);

/* As a solution. */
int mk_form_get_effort (const MkForm *forms, const MkForm *form);

/* Whether its core has an idle group among other terms or factors: 5 + 2 ^ 3 − 5. The same core
 * without it is then a form of the same cards. */
gboolean mk_form_hides_idle_group (const MkForm *forms, const MkForm *form);

static inline gboolean
mk_is_unit (MkFraction value)
{
  return ABS (value.num) == value.den;
}

/* Forms in one array, of which those since the last mark have no two alike. */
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
