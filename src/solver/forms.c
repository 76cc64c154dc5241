/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/forms.h"

#include "solver/cores.h"
#include "solver/unreduced.h"

enum
{
  UNTIDY_ORDER = 1, /* it adds after subtracting, or multiplies after dividing */
  UNTIDY_BRACKETS = 2,
  UNTIDY_NEGATIVE = 3,
  UNTIDY_SPARES = 4, /* they are not at the end */
};

MkForm
mk_form_of_leaf (MkFraction value, int index, int kind)
{
  return (MkForm){ .value = value,
                   .fingerprint = { (guint64) kind },
                   .left = (MkFormId) index,
                   .core_precedence = MK_PRECEDENCE_CARD,
                   .n_cards = 1 };
}

gboolean
mk_form_step_is_needed (MkOp op, MkFraction left, MkFraction right)
{
  if (op == MK_OP_DIVIDE)
    return left.num != 0 && !mk_is_unit (right);
  return op != MK_OP_SUBTRACT || right.num != 0;
}

static inline gboolean
continues (MkOp op, const MkForm *operand)
{
  return op != MK_OP_POWER && mk_operators[operand->op].precedence == mk_operators[op].precedence;
}

static inline MkKeeps
find_kept (MkOp op, MkFraction left, MkFraction right)
{
  if (op == MK_OP_SUBTRACT)
    return left.num == 0 ? MK_KEEPS_RIGHT : MK_KEEPS_NEITHER;
  if ((op == MK_OP_ADD && right.num == 0)
      || (op == MK_OP_MULTIPLY && (left.num == 0 || mk_is_unit (right)))
      || (op == MK_OP_POWER && (left.num == 0 || mk_is_unit (left) || right.num == right.den)))
    return MK_KEEPS_LEFT;
  return MK_KEEPS_NEITHER;
}

gboolean
mk_form_goes_first (MkOp op, const MkForm *b, const MkForm *a)
{
  if (find_kept (op, a->value, b->value) != MK_KEEPS_NEITHER)
    return FALSE;
  return find_kept (op, b->value, a->value) != MK_KEEPS_NEITHER
         || (continues (op, b) && !continues (op, a));
}

static inline guint64
hash_core (const MkForm *form)
{
  return mk_scramble (form->fingerprint[0]
                      + mk_scramble (form->fingerprint[1] + form->core_precedence));
}

static inline void
add_operand (MkForm *chain, const MkForm *operand, gboolean inverted)
{
  /* A sum's fingerprint is that of its magnitude. */
  if (chain->core_precedence == MK_PRECEDENCE_SUM)
    inverted ^= (operand->value.num < 0) != (chain->value.num < 0);
  if (operand->core_precedence != chain->core_precedence)
    chain->fingerprint[inverted] += hash_core (operand);
  else
    {
      chain->fingerprint[inverted] += operand->fingerprint[0];
      chain->fingerprint[!inverted] += operand->fingerprint[1];
    }
}

static inline void
take_fingerprint (MkForm *form, const MkForm *left, const MkForm *right)
{
  const MkForm *kept = form->keeps == MK_KEEPS_LEFT ? left : right;
  guint64 *print = form->fingerprint;

  if (form->keeps != MK_KEEPS_NEITHER)
    {
      form->core_precedence = kept->core_precedence;
      print[0] = kept->fingerprint[0];
      print[1] = kept->fingerprint[1];
    }
  else if (form->op != MK_OP_POWER)
    {
      add_operand (form, left, FALSE);
      add_operand (form, right, mk_operators[form->op].inverts);
      /* Either side of a balance may come first. */
      if (form->value.num == 0 && print[0] > print[1])
        {
          const guint64 larger = print[0];

          print[0] = print[1];
          print[1] = larger;
        }
    }
  /* Every x ^ 0 is the same way to make 1. */
  else if (right->value.num != 0)
    {
      print[0] = hash_core (left);
      print[1] = hash_core (right) + (right->value.num < 0);
    }
}

static inline int
judge_tidiness (const MkForm *form, const MkForm *left, const MkForm *right)
{
  const gboolean is_step_of_core = form->keeps == MK_KEEPS_NEITHER;

  return left->untidiness + right->untidiness + (form->value.num < 0) * UNTIDY_NEGATIVE
         + ((left->keeps != MK_KEEPS_NEITHER)
            + (is_step_of_core && right->keeps != MK_KEEPS_NEITHER))
               * UNTIDY_SPARES
         + (is_step_of_core && continues (form->op, right)) * UNTIDY_BRACKETS
         + (is_step_of_core && continues (form->op, left) && mk_operators[left->op].inverts
            && !mk_operators[form->op].inverts)
               * UNTIDY_ORDER;
}

static inline int
result_effort (MkFraction value)
{
  const MkWide size = value.den == 1 ? ABS (value.num) : ABS (value.num) / value.den;

  return mk_result_effort ((guint64) MIN (size, G_MAXINT64), value.den != 1, &mk_weights);
}

MkForm
mk_form_join (const MkForm *forms, MkFormId left, MkOp op, MkFormId right, MkFraction value)
{
  const MkForm *a = &forms[left];
  const MkForm *b = &forms[right];
  const int effort = a->effort + b->effort + result_effort (value)
                     + mk_step_effort (op, a->op, b->op, left == right, &mk_weights);
  MkForm form = {
    .value = value,
    .left = left,
    .right = right,
    .effort = (gint16) MIN (effort, G_MAXINT16),
    .op = (guint8) op,
    .core_precedence = (guint8) mk_operators[op].precedence,
    .keeps = (guint8) find_kept (op, a->value, b->value),
    .n_cards = (guint8) (a->n_cards + b->n_cards),
    .has_power = a->has_power || b->has_power || op == MK_OP_POWER,
    .needs_fractions = a->needs_fractions || b->needs_fractions || value.den != 1,
  };

  form.untidiness = (guint8) judge_tidiness (&form, a, b);
  take_fingerprint (&form, a, b);
  return form;
}

static gboolean
is_better (const MkForm *a, const MkForm *b)
{
  if (a->has_power != b->has_power)
    return b->has_power;
  if (a->needs_fractions != b->needs_fractions)
    return b->needs_fractions;
  if (a->n_cards != b->n_cards)
    return a->n_cards < b->n_cards;
  return a->untidiness != b->untidiness ? a->untidiness < b->untidiness : a->effort < b->effort;
}

int
mk_form_get_effort (const MkForm *forms, const MkForm *form)
{
  const MkForm *core = form;
  int effort = MK_BASE_EFFORT;

  /* As in mk_solution_effort(), the step that joins spare cards to the core is free. */
  if (form->keeps != MK_KEEPS_NEITHER && form->op != MK_OP_POWER)
    {
      const MkForm *spare = &forms[form->keeps == MK_KEEPS_LEFT ? form->right : form->left];

      core = &forms[form->keeps == MK_KEEPS_LEFT ? form->left : form->right];
      effort += MAX (spare->effort, 0) + (spare->n_cards > 1) * mk_weights.of[MK_WEIGHT_SPARE];
    }
  return core->op == MK_OP_NONE ? effort : effort + core->effort - result_effort (core->value);
}

/* Idle groups */

typedef struct
{
  const MkForm *forms;
  MkPrecedence precedence;
  int count;
  MkFraction values[MK_MAX_CARDS]; /* magnitudes */
  guint inverted;
  gboolean operand_hides_one;
} Chain;

static const MkForm *
core_of (const MkForm *forms, const MkForm *form)
{
  while (form->keeps != MK_KEEPS_NEITHER)
    form = &forms[form->keeps == MK_KEEPS_LEFT ? form->left : form->right];
  return form;
}

/* In a sum, @inverted is about the magnitude of @form. */
static void
list_operands (Chain *chain, const MkForm *form, gboolean inverted)
{
  const gboolean is_sum = chain->precedence == MK_PRECEDENCE_SUM;

  form = core_of (chain->forms, form);
  if (form->core_precedence != chain->precedence)
    {
      chain->operand_hides_one |= mk_form_hides_idle_group (chain->forms, form);
      chain->inverted |= (guint) inverted << chain->count;
      chain->values[chain->count++] = mk_unreduced_magnitude (form->value);
      return;
    }
  for (int side = 0; side < 2; side++)
    {
      const MkForm *operand = &chain->forms[side == 0 ? form->left : form->right];

      list_operands (chain, operand,
                     inverted ^ (side == 1 && mk_operators[form->op].inverts)
                         ^ (is_sum && (operand->value.num < 0) != (form->value.num < 0)));
    }
}

static gboolean
is_idle (const Chain *chain, guint group)
{
  const gboolean is_sum = chain->precedence == MK_PRECEDENCE_SUM;
  const MkOp ops[2] = { is_sum ? MK_OP_ADD : MK_OP_MULTIPLY,
                        is_sum ? MK_OP_SUBTRACT : MK_OP_DIVIDE };
  MkFraction total = mk_fraction_whole (!is_sum);

  for (int i = 0; i < chain->count; i++)
    if ((group >> i & 1) != 0
        && !mk_unreduced_apply (ops[chain->inverted >> i & 1], total, chain->values[i], &total))
      return FALSE;
  return total.num == (is_sum ? 0 : total.den);
}

gboolean
mk_form_hides_idle_group (const MkForm *forms, const MkForm *form)
{
  Chain chain = { forms, form->core_precedence };

  form = core_of (forms, form);
  if (form->op == MK_OP_NONE)
    return FALSE;
  if (form->op == MK_OP_POWER)
    return forms[form->right].value.num != 0
           && (mk_form_hides_idle_group (forms, &forms[form->left])
               || mk_form_hides_idle_group (forms, &forms[form->right]));

  list_operands (&chain, form, FALSE);
  const guint all = (1U << chain.count) - 1;
  for (guint group = 1; group < all && !chain.operand_hides_one; group++)
    if ((all & ~group & ~chain.inverted) != 0 && is_idle (&chain, group))
      return TRUE;
  return chain.operand_hides_one;
}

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
      if (is_better (form, &self->at[*slot - 1]))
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
