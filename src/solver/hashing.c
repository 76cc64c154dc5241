/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/hashing.h"

#include <string.h>

void
mk_index_init (MkIndex *self, MkNodeId end)
{
  const int bits = (int) g_bit_storage (end) + 1;

  self->shift = 32 - bits - MK_FILTER_BITS;
  self->buckets = g_new (MkBucket, 1U << bits);
  memset (self->buckets, 0, sizeof (MkBucket) << bits);
  self->next_in_bucket = g_new (MkNodeId, end);
}

void
mk_index_clear (MkIndex *self)
{
  g_free (self->buckets);
  g_free (self->next_in_bucket);
}
