/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every core of each small group of cards, built forwards and indexed by value. */
#pragma once

#include "solver/groups.h"
#include "solver/leaves.h"
#include "solver/node.h"

/* Finds the nodes of a group that have a given value, though no value is in lowest terms. */
/* The filter has this many bits for each bucket, as a power of two. */
#define MK_FILTER_BITS 5

typedef struct
{
  guint32 filter; /* a bit for the low part of each entry's hash */
  MkNodeId first;
} MkBucket;

typedef struct
{
  MkBucket *buckets;
  MkNodeId *next_in_bucket;
  int shift;
} MkIndex;

/* For nodes below @end. */
void mk_index_init (MkIndex *self, MkNodeId end);
void mk_index_clear (MkIndex *self);

/* A fraction is 2^e × odd ÷ odd, and an odd number has an inverse modulo a power of two. So e and
 * the quotient modulo 2^20 identify a value whether or not it is reduced, with no division. */
static inline guint32
mk_index_hash (const MkIndex *self, MkGroup group, MkRatio value)
{
  const guint32 scatter = 0x9E3779B1;
  int num_twos = __builtin_ctzll (value.num);
  int den_twos = __builtin_ctzll (value.den);
  guint32 den = (guint32) (value.den >> den_twos);
  guint32 inverse = (3 * den) ^ 2; /* right in 5 bits; each Newton step doubles that */

  inverse *= 2 - den * inverse;
  inverse *= 2 - den * inverse;
  return ((guint32) (value.num >> num_twos) * (inverse * (scatter << 12))
          + ((guint32) num_twos << 26) + (group * scatter - ((guint32) den_twos << 26)))
         >> self->shift;
}

/* A node goes before those added earlier. */
static inline void
mk_index_add (MkIndex *self, MkGroup group, MkRatio value, MkNodeId id)
{
  const guint32 hash = mk_index_hash (self, group, value);
  MkBucket *bucket = &self->buckets[hash >> MK_FILTER_BITS];

  self->next_in_bucket[id] = bucket->first;
  bucket->first = id;
  bucket->filter |= 1U << (hash % (1 << MK_FILTER_BITS));
}

/* Nearly every look-up would miss. One bit says so, with no branch to mispredict. */
static inline guint
mk_index_might_have (const MkIndex *self, MkGroup group, MkRatio value)
{
  const guint32 hash = mk_index_hash (self, group, value);

  return self->buckets[hash >> MK_FILTER_BITS].filter >> (hash % (1 << MK_FILTER_BITS)) & 1;
}

/* The start of a list, linked by next_in_bucket, of the nodes sought and perhaps others. */
static inline MkNodeId
mk_index_first (const MkIndex *self, MkGroup group, MkRatio value)
{
  return self->buckets[mk_index_hash (self, group, value) >> MK_FILTER_BITS].first;
}

typedef struct
{
  MkNodeId first;
  MkNodeId end;
} MkTable;

typedef struct
{
  int max_size; /* of a group that has a table */
  MkNodeId end; /* of their nodes */
  MkTable of[MK_MAX_GROUPS];
  MkIndex index;
} MkTables;

/* Starts @nodes, with the magnitudes of @leaves and then the tables. A 0 is in none. */
void mk_tables_init (MkTables *self, MkNodes *nodes, const MkLeaves *leaves, const MkGroups *groups,
                     const MkRules *rules);
void mk_tables_clear (MkTables *self);
