/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/listing.h"

/* From here on a radix sort beats an insertion sort. */
#define MANY_ENTRIES 48

MkSolutions *
mk_listing_new (const MkLeaves *leaves, int target, const MkRules *rules)
{
  MkSolutions *self = g_new (MkSolutions, 1);

  *self = (MkSolutions){ .leaves = *leaves, .target = target, .any_cards = rules->any_cards };
  return self;
}

static void
append (MkSolutions *self, MkEntry entry, int effort, gboolean needs_fractions)
{
  if (self->count == self->capacity)
    {
      self->capacity = MAX (64, self->capacity * 2);
      self->entries = g_renew (MkEntry, self->entries, self->capacity);
    }
  entry.order =
      (guint16) (CLAMP (effort, 0, MK_MAX_EFFORT) | (needs_fractions ? MK_NEEDS_FRACTIONS : 0));
  self->entries[self->count++] = entry;
}

void
mk_listing_add_tree (MkSolutions *self, MkNodeId root, MkMinuses minuses, int effort,
                     gboolean needs_fractions)
{
  append (self, (MkEntry){ .root = root, .minuses = minuses }, effort, needs_fractions);
}

void
mk_listing_add_sum (MkSolutions *self, const MkIndexedSum *sum, int effort,
                    gboolean needs_fractions)
{
  if (self->sums == NULL)
    self->sums = g_array_new (FALSE, FALSE, sizeof (MkIndexedSum));
  append (self, (MkEntry){ .root = self->sums->len, .is_sum = TRUE }, effort, needs_fractions);
  g_array_append_vals (self->sums, sum, 1);
}

static void
insertion_sort (MkEntry *entries, guint count)
{
  for (guint i = 1; i < count; i++)
    {
      MkEntry entry = entries[i];
      guint place = i;

      for (; place > 0 && entries[place - 1].order > entry.order; place--)
        entries[place] = entries[place - 1];
      entries[place] = entry;
    }
}

static void
sort_by_byte (const MkEntry *from, MkEntry *to, guint count, int shift)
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
mk_listing_sort (MkSolutions *self)
{
  const guint count = self->count - self->n_sorted;

  if (count >= MANY_ENTRIES)
    {
      g_autofree MkEntry *scratch = g_new (MkEntry, count);

      sort_by_byte (self->entries + self->n_sorted, scratch, count, 0);
      sort_by_byte (scratch, self->entries + self->n_sorted, count, 8);
    }
  else if (count > 0)
    insertion_sort (self->entries + self->n_sorted, count);
  self->n_sorted = self->count;
}
