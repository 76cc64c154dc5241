/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/explain.h"

#include "solver/outline.h"
#include "solver/unreduced.h"

#include <string.h>

static inline int
last_term (const MkOutline *core)
{
  return core->sum->n_terms - 1;
}

static inline int
target_of (const MkOutline *core)
{
  return (int) mk_outline_size_of (core, last_term (core));
}

/* Reading techniques */

static MkTechnique
factors_with (int target, MkWide factor)
{
  const int a = factor > 1 && factor < target ? (int) factor : 0;

  if (a == 0 || target % a != 0)
    return (MkTechnique){ MK_TECHNIQUE_NONE };
  return (MkTechnique){ MK_TECHNIQUE_FACTORS, MIN (a, target / a), MAX (a, target / a) };
}

/* What a product shows when the operands in @part are taken apart from the others, if anything. */
static MkTechnique
factors_of_part (const MkOutline *core, guint part)
{
  MkWide products[2] = { 1, 1 }; /* of the factors, and of the divisors */

  for (int i = 0; i < core->count; i++)
    {
      MkWide *product = &products[core->inverted >> i & 1];

      if ((part >> i & 1) != 0
          && __builtin_mul_overflow (*product, mk_outline_size_of (core, core->ends[i]), product))
        return (MkTechnique){ MK_TECHNIQUE_NONE };
    }
  if (!mk_unreduced_is_whole ((MkFraction){ products[0], products[1] }))
    return (MkTechnique){ MK_TECHNIQUE_NONE };
  return factors_with (target_of (core), products[0] / products[1]);
}

/* Every way to part the operands in two is an odd number below this: the part with the first. */
static inline guint
end_of_parts (const MkOutline *core)
{
  return (1U << core->count) - 1;
}

static void
add_of_product (MkTechniques *techniques, const MkOutline *core)
{
  gboolean parts = FALSE;

  for (guint part = 1; part < end_of_parts (core); part += 2)
    {
      const MkTechnique factors = factors_of_part (core, part);

      parts |= factors.kind != MK_TECHNIQUE_NONE;
      mk_techniques_add (techniques, factors);
    }
  if (!parts)
    mk_techniques_add (techniques, (MkTechnique){ MK_TECHNIQUE_DIVIDE });
}

/* Of the terms that lead towards the target, whatever the signs they are written with. */
static int
largest_added_term (const MkOutline *core)
{
  const gboolean negative = core->values[last_term (core)].num < 0;
  MkWide largest_size = 0;
  int largest = 0;

  for (int i = 0; i < core->count; i++)
    {
      const gboolean lowers = (core->values[core->ends[i]].num < 0) != (core->inverted >> i & 1);
      const MkWide size = mk_outline_size_of (core, core->ends[i]);

      if (lowers == negative && size > largest_size)
        {
          largest = i;
          largest_size = size;
        }
    }
  return largest;
}

static MkTechniqueKind
kind_of_sum (const MkOutline *core)
{
  if (core->count == mk_expression_count_steps (core->sum) + 1)
    return MK_TECHNIQUE_SUM;
  return mk_outline_size_of (core, core->ends[largest_added_term (core)]) < target_of (core)
             ? MK_TECHNIQUE_ADD_ON
             : MK_TECHNIQUE_TAKE_AWAY;
}

void
mk_techniques_add_of_core (MkTechniques *techniques, const MkExpression *core,
                           const MkFraction *card_values)
{
  MkOutline outline;

  if (core->n_terms == 1)
    return;
  mk_outline_init (&outline, core, card_values);
  if (outline.has_power)
    mk_techniques_add (techniques, (MkTechnique){ MK_TECHNIQUE_POWER });
  else if (outline.has_fraction)
    mk_techniques_add (techniques, (MkTechnique){ MK_TECHNIQUE_FRACTIONS });
  else if (mk_op_is_additive (mk_expression_get_op (core)))
    mk_techniques_add (techniques, (MkTechnique){ kind_of_sum (&outline) });
  else
    add_of_product (techniques, &outline);
}

/* Showing one */

static MkTechnique
factors_of_last_step (const MkOutline *core)
{
  if (mk_expression_get_op (core->sum) != MK_OP_MULTIPLY || core->has_fraction)
    return (MkTechnique){ MK_TECHNIQUE_NONE };
  return factors_with (target_of (core), mk_outline_size_of (core, last_term (core) - 1));
}

/* The last step as it is written, or else the factors that are nearest each other. */
static MkTechnique
choose (const MkOutline *core, const MkTechniques *choices)
{
  const MkTechnique written = factors_of_last_step (core);
  MkTechnique best = { MK_TECHNIQUE_NONE };

  if (mk_techniques_contain (choices, written))
    return written;
  for (int i = 0; i < choices->count; i++)
    if (i == 0 || choices->at[i].smaller > best.smaller)
      best = choices->at[i];
  return best;
}

/* Whether the last step has an operand beyond the target, as 3 × 7 + 5 − 2 has. */
static gboolean
overshoots (const MkOutline *core)
{
  const int right = last_term (core) - 1;

  return mk_outline_size_of (core, right) > target_of (core)
         || mk_outline_size_of (core, right - core->sum->terms[right].size) > target_of (core);
}

static MkExpression
group_to_show (const MkOutline *core, MkTechnique technique)
{
  if ((technique.kind == MK_TECHNIQUE_ADD_ON && overshoots (core))
      || (technique.kind == MK_TECHNIQUE_TAKE_AWAY && !overshoots (core)))
    return mk_outline_regroup (core, 1U << largest_added_term (core));
  if (technique.kind == MK_TECHNIQUE_FACTORS
      && !mk_technique_equal (technique, factors_of_last_step (core)))
    for (guint part = 1; part < end_of_parts (core); part += 2)
      if (mk_technique_equal (technique, factors_of_part (core, part)))
        return mk_outline_regroup (core, part);
  return *core->sum;
}

static gboolean
is_key_term (const MkOutline *core, int term, MkTechniqueKind kind)
{
  const MkTerm *terms = core->sum->terms;

  if (terms[term].op == MK_OP_NONE)
    return FALSE;
  if (kind == MK_TECHNIQUE_POWER)
    return terms[term].op == MK_OP_POWER;
  return kind != MK_TECHNIQUE_FRACTIONS || !mk_unreduced_is_whole (core->values[term - 1])
         || !mk_unreduced_is_whole (core->values[term - 1 - terms[term - 1].size]);
}

/* The last step that shows @kind or, for a target of 0, the first that reaches it. */
static int
find_key_term (const MkOutline *core, MkTechniqueKind kind)
{
  int key = last_term (core);

  if (target_of (core) != 0)
    while (key > 0 && !is_key_term (core, key, kind))
      key--;
  else
    for (int term = key; term > 0; term--)
      if (core->sum->terms[term].op != MK_OP_NONE && core->values[term].num == 0)
        key = term;
  return key;
}

static int
step_at (const MkExpression *sum, int term)
{
  int step = MK_NO_STEP;

  for (int i = 0; i <= term && sum->terms[term].op != MK_OP_NONE; i++)
    step += sum->terms[i].op != MK_OP_NONE;
  return step;
}

/* Spare cards stand side by side. */
typedef struct
{
  int first;
  int end;
} Run;

static Run
find_spares (const MkExpression *indexed, guint spares)
{
  const MkHand cards = mk_expression_get_cards (indexed);
  int first = 0;

  while (first < cards.n_cards && (spares >> cards.cards[first] & 1) == 0)
    first++;
  return (Run){ first, first + __builtin_popcount (spares) };
}

/* Returns the term at which the core ends. */
static int
bracket_core (MkExpression *indexed, Run spares)
{
  const int n_cards = mk_expression_count_steps (indexed) + 1;
  const int first = spares.first == 0 ? spares.end : 0;
  /* In 20 − 4 × (−1), the last card is spare but those before it are no subtree. */
  MkExpression prefix = *indexed;

  while (mk_expression_count_steps (&prefix) >= spares.first && spares.first > 0)
    prefix = mk_expression_get_left (&prefix);
  if (first == 0 && spares.end == n_cards
      && mk_expression_count_steps (&prefix) + 1 == spares.first)
    return prefix.n_terms - 1;
  return mk_bracket_cards (indexed, first, n_cards);
}

MkExpression
mk_core_of (const MkExpression *indexed, guint spares)
{
  MkExpression sum = *indexed;
  const int end = bracket_core (&sum, find_spares (indexed, spares));

  return mk_expression_get_subtree (&sum, end);
}

MkExplanation
mk_explain (const MkExpression *indexed, const MkLeaves *leaves, guint spares,
            const MkTechniques *choices)
{
  const Run run = find_spares (indexed, spares);
  MkExplanation explanation = { .sum = *indexed };
  const int core_end = bracket_core (&explanation.sum, run);
  const MkExpression core = mk_expression_get_subtree (&explanation.sum, core_end);
  const int core_start = core_end + 1 - core.n_terms;
  MkOutline outline;
  int key_term;

  mk_outline_init (&outline, &core, leaves->values);
  explanation.technique = choose (&outline, choices);
  if (explanation.technique.kind == MK_TECHNIQUE_CANCEL)
    key_term = mk_bracket_cards (&explanation.sum, run.first, run.end);
  else
    {
      const MkExpression grouped = group_to_show (&outline, explanation.technique);

      memcpy (&explanation.sum.terms[core_start], grouped.terms,
              (gsize) grouped.n_terms * sizeof (MkTerm));
      key_term = core_start + find_key_term (&outline, explanation.technique.kind);
    }
  explanation.key_step = step_at (&explanation.sum, key_term);
  mk_leaves_label (leaves, &explanation.sum);
  return explanation;
}
