/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A power has no inverse to work backwards by: 64 is 2^6, 4^3, (−8)^2 and (1/2)^−6. So this builds
 * a table of forms (forms.h) for every group short of the whole hand, from the tables of its two
 * parts. The last step is only checked against the targets. */
#include "solver/forward.h"

#include "solver/form-listing.h"
#include "solver/groups.h"
#include "solver/meter.h"
#include "solver/unreduced.h"

#include <math.h>

/* The arithmetic in the forward search's inner loop. Operands are in lowest terms. */
/* 2^50 is past MK_POWER_LIMIT. */
#define POWER_LIMIT_BITS 49

/* As mk_operators[] has it, but most powers are far too large, and this is quick to see that. The
 * operands are within the limit, and the power is at least small. */
static inline gboolean
raise_to (MkFraction base, MkFraction exponent, MkFraction *power)
{
  const guint64 largest = MAX ((guint64) ABS ((gint64) base.num), (guint64) base.den);
  gint64 n_factors = ABS ((gint64) exponent.num);

  if (exponent.den != 1 || (base.num == 0 && exponent.num <= 0))
    return FALSE;
  if (largest == 1)
    n_factors = 2 + (n_factors & 1);
  if (n_factors * (63 - __builtin_clzll (largest)) > POWER_LIMIT_BITS)
    return FALSE;
  for (*power = mk_fraction_whole (1); n_factors > 0; n_factors--)
    {
      *power = mk_unreduced_apply_small (MK_OP_MULTIPLY, *power, base);
      if (!mk_unreduced_is_small (*power))
        return FALSE;
    }
  if (exponent.num < 0)
    *power = mk_unreduced_apply_small (MK_OP_DIVIDE, mk_fraction_whole (1), *power);
  return TRUE;
}

/* But for 0 and ±1, a whole power is one whole number, or it is a multiple of that one's square. */
static inline gboolean
might_be_power (MkFraction base, MkFraction exponent, int target)
{
  const MkWide factor = exponent.num < 0 ? base.den : ABS (base.num);
  const MkWide divisor = exponent.num < 0 ? ABS (base.num) : base.den;

  if (exponent.den != 1 || ABS (target) <= 1)
    return exponent.den == 1;
  if (divisor != 1 || factor <= 1 || factor > ABS (target) || ABS (exponent.num) > POWER_LIMIT_BITS)
    return FALSE;
  return ABS (exponent.num) == 1 ? factor == ABS (target)
                                 : target % (gint64) (factor * factor) == 0;
}

/* FALSE if none of + − × ÷ makes @target of @a and @b, which need not be in lowest terms. The low
 * bits alone rule out nearly all. */
static inline gboolean
might_make_plainly (MkFraction a, MkFraction b, int target)
{
  const guint64 goal = (guint64) target;
  const guint64 a_scaled = (guint64) a.num * (guint64) b.den;
  const guint64 b_scaled = (guint64) b.num * (guint64) a.den;
  const guint64 goal_scaled = goal * (guint64) a.den * (guint64) b.den;

  return a_scaled + b_scaled == goal_scaled || a_scaled - b_scaled == goal_scaled
         || b_scaled - a_scaled == goal_scaled || (guint64) a.num * (guint64) b.num == goal_scaled
         || a_scaled == goal * b_scaled || b_scaled == goal * a_scaled;
}

static inline gboolean
might_make (MkFraction a, MkFraction b, int target)
{
  return might_make_plainly (a, b, target) || might_be_power (a, b, target)
         || might_be_power (b, a, target);
}

/* FALSE if @card is neither the base nor the exponent of any power that is @target. */
static gboolean
might_be_in_power (MkFraction card, int target)
{
  for (int exponent = -2; exponent <= 2; exponent++)
    if (might_be_power (card, mk_fraction_whole (exponent), target))
      return TRUE;
  if (card.den != 1 || card.num == 0)
    return FALSE;

  const double exponent = fabs ((double) card.num);

  return round (pow (round (pow (ABS (target), 1 / exponent)), exponent)) == ABS (target);
}

/* For each pair of operands, in the meter's units. */
#define WORK_TO_CHECK 6
#define WORK_TO_TABULATE 40

typedef struct
{
  MkFormId first;
  MkFormId end; /* 0 until it is built */
} Table;

typedef struct
{
  const MkLeaves *leaves;
  const MkRules *rules;
  MkMeter meter;
  guint ops; /* a bit for each that the rules allow */
  MkGroups groups;
  MkFormSet forms;
  Table tables[1 << MK_MAX_CARDS_WITH_POWERS];

  /* The targets. Their forms go to @hits or, if only values matter, their answers to @chart. */
  int from;
  int to;
  MkFormSet *hits;
  MkTargetRange *chart;

  /* While a table is built whose forms can meet only this one card, to make one target */
  const MkFraction *last_card;
  gboolean last_step_is_plain;
} Forward;

static inline gboolean
is_target (const Forward *self, MkFraction value)
{
  /* A denominator too large to scale is that of a reduced fraction. */
  return value.den >> 106 == 0 && value.num >= value.den * self->from
         && value.num <= value.den * self->to && mk_unreduced_is_whole (value);
}

static void
add_hit (Forward *self, const MkForm *form)
{
  if (self->hits != NULL)
    mk_form_set_add (self->hits, form);
  else
    mk_target_range_answer (self->chart, (int) form->value.num, TRUE);
}

static void
keep_step (Forward *self, MkFormId left, MkOp op, MkFormId right, MkFraction value,
           gboolean is_last)
{
  const MkForm *forms = self->forms.at;
  MkForm form = { mk_unreduced_reduce (value) };

  if ((self->rules->whole && form.value.den != 1)
      || (self->rules->powers && mk_fraction_exceeds_power_limit (form.value))
      || !mk_form_step_is_needed (op, forms[left].value, forms[right].value))
    return;
  if (self->last_card != NULL && !might_make (form.value, *self->last_card, self->from)
      && !is_target (self, form.value))
    return;
  if (self->hits != NULL && mk_operators[op].commutes
      && mk_form_goes_first (op, &forms[right], &forms[left]))
    form = mk_form_join (forms, right, op, left, form.value);
  else if (self->hits != NULL)
    form = mk_form_join (forms, left, op, right, form.value);

  if (is_last)
    add_hit (self, &form);
  else
    mk_form_set_add (&self->forms, &form);
}

typedef struct
{
  MkFormId id;
  MkFraction value;
} Operand;

G_ALWAYS_INLINE static inline void
try_step (Forward *self, Operand left, MkOp op, Operand right, gboolean is_last)
{
  MkFraction value;
  MkFraction checked;

  if ((self->ops >> op & 1) == 0 || (op == MK_OP_DIVIDE && right.value.num == 0))
    return;
  /* Under the rule of powers, every value is within its limit. */
  if (op != MK_OP_POWER && self->rules->powers)
    value = mk_unreduced_apply_small (op, left.value, right.value);
  else if (op == MK_OP_POWER ? raise_to (left.value, right.value, &checked)
                             : mk_unreduced_apply (op, left.value, right.value, &checked))
    value = checked;
  else
    return;

  /* Most values are dropped here, before the division that would bring them to lowest terms. */
  const gboolean is_needed =
      !is_last
      && (!self->last_step_is_plain || might_make_plainly (value, *self->last_card, self->from));

  if (is_needed || is_target (self, value))
    keep_step (self, left.id, op, right.id, value, is_last);
}

static inline gboolean
is_zero_or_unit (MkFraction value)
{
  return value.num == 0 || mk_is_unit (value);
}

G_ALWAYS_INLINE static inline void
try_in_order (Forward *self, Operand left, Operand right, gboolean commuting_too, gboolean is_last)
{
  if (commuting_too)
    {
      try_step (self, left, MK_OP_ADD, right, is_last);
      try_step (self, left, MK_OP_MULTIPLY, right, is_last);
    }
  try_step (self, left, MK_OP_SUBTRACT, right, is_last);
  try_step (self, left, MK_OP_DIVIDE, right, is_last);
  try_step (self, left, MK_OP_POWER, right, is_last);
}

G_GNUC_NO_INLINE static void
try_pair (Forward *self, MkFormId major, MkFormId minor, gboolean is_last)
{
  const Operand a = { major, self->forms.at[major].value };
  const Operand b = { minor, self->forms.at[minor].value };

  try_in_order (self, a, b, TRUE, is_last);
  /* Of two such operands, either can be the core and the other spare. */
  try_in_order (self, b, a, is_zero_or_unit (a.value) && is_zero_or_unit (b.value), is_last);
}

static inline gboolean
is_over (const Forward *self)
{
  return self->meter.stopped || (self->chart != NULL && self->chart->n_open == 0);
}

static void
try_split (Forward *self, MkSplit split, gboolean is_last)
{
  const Table majors = self->tables[split.major];
  const Table minors = self->tables[split.minor];

  for (MkFormId major = majors.first; major < majors.end && !is_over (self); major++)
    {
      const MkFormId first = split.major == split.minor ? major : minors.first;

      for (MkFormId minor = first; minor < minors.end; minor++)
        if (!is_last || self->from != self->to
            || might_make (self->forms.at[major].value, self->forms.at[minor].value, self->from))
          try_pair (self, major, minor, is_last);
      mk_meter_spend (&self->meter,
                      (gint64) (minors.end - first) * (is_last ? WORK_TO_CHECK : WORK_TO_TABULATE));
    }
}

static void
end_table (Forward *self, MkGroup group)
{
  self->tables[group] = (Table){ self->forms.mark, self->forms.length };
  if (self->rules->any_cards || group == self->groups.hand)
    for (MkFormId id = self->forms.mark; id < self->forms.length; id++)
      if (is_target (self, self->forms.at[id].value))
        add_hit (self, &self->forms.at[id]);
  mk_form_set_mark (&self->forms);
}

static void
tabulate (Forward *self, MkGroup group)
{
  const MkSplit *splits = mk_groups_get_splits (&self->groups, group);
  const MkGroup others = self->groups.hand ^ group;

  if (self->tables[group].end != 0)
    return;
  for (int i = 0; i < self->groups.n_splits[group]; i++)
    {
      tabulate (self, splits[i].major);
      tabulate (self, splits[i].minor);
    }
  if (self->from == self->to && self->groups.size[others] == 1)
    {
      self->last_card = &self->leaves->values[g_bit_nth_lsf (others, -1)];
      self->last_step_is_plain = !might_be_in_power (*self->last_card, self->from);
    }
  for (int i = 0; i < self->groups.n_splits[group]; i++)
    try_split (self, splits[i], FALSE);
  self->last_card = NULL;
  self->last_step_is_plain = FALSE;
  end_table (self, group);
}

static void
add_leaves (Forward *self)
{
  const MkLeaves *leaves = self->leaves;
  guint repeats = 0;

  for (int i = 1; i < leaves->count; i++)
    repeats |= (guint) mk_fraction_equal (leaves->values[i - 1], leaves->values[i]) << i;
  mk_groups_init (&self->groups, leaves->count, repeats);
  for (int i = 0; i < leaves->count; i++)
    if ((repeats >> i & 1) == 0)
      {
        const MkForm leaf = mk_form_of_leaf (leaves->values[i], i, leaves->first_equal[i]);

        mk_form_set_add (&self->forms, &leaf);
        end_table (self, (MkGroup) (1U << i));
      }
}

/* Even splits come first: their tables are small, and one hit may be all that is wanted. */
static void
search (Forward *self)
{
  const MkGroups *groups = &self->groups;

  for (MkOp op = MK_OP_ADD; op < MK_OP_END; op++)
    self->ops |= (guint) mk_rules_allow (self->rules, op) << op;
  mk_form_set_init (&self->forms);
  add_leaves (self);
  for (int size = 1; size < self->leaves->count; size++)
    for (int i = 0; i < groups->n_splits[groups->hand] && !is_over (self); i++)
      {
        const MkSplit split = mk_groups_get_splits (groups, groups->hand)[i];

        if (groups->size[split.major] != size)
          continue;
        tabulate (self, split.major);
        tabulate (self, split.minor);
        try_split (self, split, TRUE);
      }
}

gboolean
mk_forward_list (MkSolutions *solutions, const MkRules *rules, gboolean lists_all,
                 const MkStop *stop)
{
  MkFormSet hits;
  Forward self = { &solutions->leaves,      rules,
                   mk_meter_new (stop),     .from = solutions->target,
                   .to = solutions->target, .hits = &hits };

  mk_form_set_init (&hits);
  search (&self);
  if (lists_all)
    mk_list_forms (solutions, self.forms.at, &hits, FALSE, &self.meter);
  mk_list_forms (solutions, self.forms.at, &hits, TRUE, &self.meter);
  mk_form_set_clear (&hits);
  mk_form_set_clear (&self.forms);
  return !self.meter.stopped;
}

gboolean
mk_forward_chart (const MkLeaves *leaves, const MkRules *rules, MkTargetRange *chart,
                  const MkStop *stop)
{
  Forward self = { leaves,          rules,         mk_meter_new (stop), .from = chart->from,
                   .to = chart->to, .chart = chart };

  search (&self);
  mk_form_set_clear (&self.forms);
  if (!self.meter.stopped)
    mk_target_range_close (chart);
  return !self.meter.stopped;
}
