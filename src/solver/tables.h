/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every core of each small group of cards, built forwards and indexed by value. */
#pragma once

#include "solver/hashing.h"
#include "solver/leaves.h"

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
