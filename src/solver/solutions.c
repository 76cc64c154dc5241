/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/solutions.h"

#include "solver/spelling.h"

/* The top bit of the order puts every solution with fractions after those without. */
#define NEEDS_FRACTIONS 0x8000
#define MAX_EFFORT 0x7FFF

/* From here on a radix sort beats an insertion sort. */
#define MANY_ENTRIES 48

typedef struct
{
  MkNodeId root;
  guint16 order;
} Entry;

/* Expressions are spelled on demand, since a list may have millions of entries and few are ever
 * read. */
struct MkSolutions
{
  MkNode *nodes;
  MkSign sign;
  Entry *entries;
  guint count;
  guint capacity;
};

MkSolutions *
mk_solutions_new (MkSign sign)
{
  MkSolutions *self = g_new (MkSolutions, 1);

  *self = (MkSolutions){ .sign = sign };
  return self;
}

void
mk_solutions_free (MkSolutions *self)
{
  g_free (self->nodes);
  g_free (self->entries);
  g_free (self);
}

void
mk_solutions_add (MkSolutions *self, MkNodeId root, int effort, gboolean needs_fractions)
{
  if (self->count == self->capacity)
    {
      self->capacity = MAX (64, self->capacity * 2);
      self->entries = g_renew (Entry, self->entries, self->capacity);
    }
  self->entries[self->count++] = (Entry){
    root, (guint16) (CLAMP (effort, 0, MAX_EFFORT) | (needs_fractions ? NEEDS_FRACTIONS : 0))
  };
}

static void
insertion_sort (Entry *entries, guint count)
{
  for (guint i = 1; i < count; i++)
    {
      Entry entry = entries[i];
      guint place = i;

      for (; place > 0 && entries[place - 1].order > entry.order; place--)
        entries[place] = entries[place - 1];
      entries[place] = entry;
    }
}

static void
sort_by_byte (const Entry *from, Entry *to, guint count, int shift)
{
  guint starts[256 + 1] = { 0 };

  for (guint i = 0; i < count; i++)
    starts[(from[i].order >> shift & 0xFF) + 1]++;
  for (int byte = 0; byte < 256; byte++)
    starts[byte + 1] += starts[byte];
  for (guint i = 0; i < count; i++)
    to[starts[from[i].order >> shift & 0xFF]++] = from[i];
}

/* Both sorts are stable, so ties keep the search's order. qsort() is not, and takes too long on a
 * large list to leave the solver cancellable. */
void
mk_solutions_seal (MkSolutions *self, MkNode *nodes)
{
  self->nodes = nodes;
  if (self->count < MANY_ENTRIES)
    insertion_sort (self->entries, self->count);
  else
    {
      g_autofree Entry *scratch = g_new (Entry, self->count);

      sort_by_byte (self->entries, scratch, self->count, 0);
      sort_by_byte (scratch, self->entries, self->count, 8);
    }
}

guint
mk_solutions_get_count (const MkSolutions *self)
{
  return self->count;
}

MkExpression
mk_solutions_get (const MkSolutions *self, guint index)
{
  g_assert (index < self->count);
  /* Sorting has scattered the nodes, and lists are mostly read in order. */
  if (index + 8 < self->count)
    {
      const MkNode *soon = &self->nodes[self->entries[index + 4].root];

      __builtin_prefetch (&self->nodes[self->entries[index + 8].root]);
      __builtin_prefetch (&self->nodes[soon->kind == MK_NODE_CARD ? MK_NO_NODE : soon->left]);
      __builtin_prefetch (&self->nodes[soon->right]);
    }
  return mk_spell_node (self->nodes, self->entries[index].root, self->sign);
}

MkExplanation
mk_solutions_explain (const MkSolutions *self, guint index)
{
  const MkExpression sum = mk_solutions_get (self, index);
  const MkFraction target = mk_expression_get_value (&sum);
  MkExpression core = sum;

  /* The core is written first. Spare cards follow in runs of terms, or of factors, that leave its
   * value as it is. */
  for (MkExpression part = sum; mk_expression_get_op (&part) != MK_OP_NONE
                                && mk_op_is_additive (mk_expression_get_op (&part))
                                       == mk_op_is_additive (mk_expression_get_op (&core));)
    {
      part = mk_expression_get_left (&part);
      if (mk_fraction_equal (mk_expression_get_value (&part), target))
        core = part;
    }
  return (MkExplanation){ .sum = sum, .key_step = mk_expression_count_steps (&core) - 1 };
}

gboolean
mk_solutions_needs_fractions (const MkSolutions *self, guint index)
{
  g_assert (index < self->count);
  return (self->entries[index].order & NEEDS_FRACTIONS) != 0;
}

int
mk_solutions_get_effort (const MkSolutions *self, guint index)
{
  g_assert (index < self->count);
  return self->entries[index].order & MAX_EFFORT;
}
