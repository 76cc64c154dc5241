/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/form-listing.h"

#include "solver/cores.h"

#define WORK_TO_LIST 100

/* Equal cards share a form, so each takes the next leaf that is not yet @used. */
static MkExpression
spell (const MkForm *forms, const MkForm *form, guint *used)
{
  if (form->op == MK_OP_NONE)
    {
      int index = (int) form->left;

      while ((*used >> index & 1) != 0)
        index++;
      *used |= 1U << index;
      return mk_expression_of_card (index);
    }
  MkExpression left = spell (forms, &forms[form->left], used);
  MkExpression right = spell (forms, &forms[form->right], used);
  return mk_expression_join (&left, form->op, &right);
}

static guint
leaves_of (const MkExpression *indexed)
{
  const MkHand cards = mk_expression_get_cards (indexed);
  guint leaves = 0;

  for (int i = 0; i < cards.n_cards; i++)
    leaves |= 1U << cards.cards[i];
  return leaves;
}

/* x + (5 − 5) as x + 5 − 5. */
static MkExpression
join_without_brackets (const MkExpression *core, MkOp op, const MkExpression *spare)
{
  if (mk_operators[mk_expression_get_op (spare)].precedence != mk_operators[op].precedence)
    return mk_expression_join (core, op, spare);
  MkExpression left = mk_expression_get_left (spare);
  MkExpression right = mk_expression_get_right (spare);
  left = join_without_brackets (core, op, &left);
  return mk_expression_join (&left, mk_expression_get_op (spare), &right);
}

/* Brackets stay where a step without them would be too large. */
static void
drop_brackets (MkExpression *indexed, const MkLeaves *leaves)
{
  const MkExpression core = mk_expression_get_left (indexed);
  const MkExpression spare = mk_expression_get_right (indexed);
  const MkExpression flat = join_without_brackets (&core, mk_expression_get_op (indexed), &spare);
  MkExpression sum = flat;

  mk_leaves_label (leaves, &sum);
  if (!mk_expression_equal (&flat, indexed)
      && mk_expression_check (&sum, &(MkRules){ .powers = TRUE }, NULL) == MK_FAULT_NONE)
    *indexed = flat;
}

static MkIndexedSum
spell_solution (const MkForm *forms, const MkForm *form, const MkLeaves *leaves)
{
  guint used = 0;
  MkIndexedSum sum = { spell (forms, form, &used) };

  if (form->keeps == MK_KEEPS_NEITHER)
    return sum;
  const MkForm *idle = &forms[form->keeps == MK_KEEPS_LEFT ? form->right : form->left];
  /* The 7 of 1 ^ 7 is not cancelled. */
  if (idle->value.num != 0 && !mk_is_unit (idle->value))
    return sum;
  MkExpression spare = form->keeps == MK_KEEPS_LEFT ? mk_expression_get_right (&sum.indexed)
                                                    : mk_expression_get_left (&sum.indexed);
  sum.spares = leaves_of (&spare);
  if (leaves->are_cards && mk_operators[form->op].commutes && !idle->needs_fractions)
    drop_brackets (&sum.indexed, leaves);
  return sum;
}

void
mk_list_forms (MkSolutions *solutions, const MkForm *forms, const MkFormSet *hits,
               gboolean with_power, MkMeter *meter)
{
  g_autoptr (GHashTable) seen = NULL;

  for (const MkForm *form = hits->at; form < hits->at + hits->length && !meter->stopped; form++)
    {
      if (form->has_power != with_power || mk_meter_spend (meter, WORK_TO_LIST)
          || mk_form_hides_idle_group (forms, form))
        continue;
      MkIndexedSum sum = spell_solution (forms, form, &solutions->leaves);
      MkExpression labelled = sum.indexed;
      mk_leaves_label (&solutions->leaves, &labelled);
      if (!mk_is_reordering (&seen, &labelled))
        mk_listing_add_sum (solutions, &sum, mk_form_get_effort (forms, form),
                            form->needs_fractions);
    }
  mk_listing_sort (solutions);
}
