/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The groups of cards within a hand, and the ways to split each in two. */
#pragma once

#include "core/puzzle.h"

#define MK_MAX_GROUPS (1 << MK_MAX_CARDS)

/* A group is a bit mask over the sorted cards. Equal cards are interchangeable, so a group that
 * takes some of them always takes the first ones. */
typedef guint8 MkGroup;

/* @major is the part with the lower sort key, so it has at least as many cards as @minor. */
typedef struct
{
  MkGroup major;
  MkGroup minor;
} MkSplit;

typedef struct
{
  MkGroup hand;
  int n_groups;
  MkGroup by_size[MK_MAX_GROUPS]; /* every group but the empty one, the smallest first */
  MkGroup normal[MK_MAX_GROUPS];  /* the group that any mask stands for */
  guint8 size[MK_MAX_GROUPS];     /* how many cards a mask has */
  guint16 first_split[MK_MAX_GROUPS];
  guint8 n_splits[MK_MAX_GROUPS];
  MkSplit splits[3026]; /* (3^8 + 1) / 2 − 2^8, and one to write a rejected split in */
} MkGroups;

/* Bit i of @repeats says that card i equals card i − 1. */
void mk_groups_init (MkGroups *groups, int n_cards, guint repeats);

/* The order in which terms are written: more cards first, then lower cards. */
static inline guint16
mk_groups_sort_key (const MkGroups *groups, MkGroup group)
{
  return (guint16) ((MK_MAX_CARDS - groups->size[group]) << MK_MAX_CARDS | group);
}

/* There are n_splits[@group] of them. */
static inline const MkSplit *
mk_groups_get_splits (const MkGroups *groups, MkGroup group)
{
  return &groups->splits[groups->first_split[group]];
}

static inline gboolean
mk_group_contains (MkGroup group, MkGroup part)
{
  return (part & ~group) == 0;
}

/* @part must lie within @group. */
static inline MkGroup
mk_groups_without (const MkGroups *groups, MkGroup group, MkGroup part)
{
  return groups->normal[group ^ part];
}
