/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/attempt.h"

#include "solver/cores.h"

#define NOT_YET_KNOWN G_MAXUINT32

typedef struct
{
  MkWorkbench *bench;
  int target;
  MkSolutions *solutions;
  GHashTable *seen;
  gboolean solvable;

  /* For the current group: its spare cards, and the idle nodes that they make */
  MkGroup spare;
  MkNodeId easiest_idle;
  MkNodeId negating_idle; /* one that can change a core's sign, where no card is negative */

  MkNodeId core; /* the one that is being finished */
} Attempt;

static inline MkNodes *
nodes_of (const Attempt *attempt)
{
  return &attempt->bench->search.nodes;
}

static inline gboolean
must_cancel (const Attempt *attempt)
{
  return attempt->spare != 0 && !attempt->bench->search.rules.any_cards;
}

static MkNodeId
get_easiest_idle (Attempt *attempt)
{
  if (attempt->easiest_idle == NOT_YET_KNOWN)
    attempt->easiest_idle = mk_spares_cancel (&attempt->bench->spares, attempt->spare, NULL, NULL);
  return attempt->easiest_idle;
}

static MkNodeId
find_idle (Attempt *attempt, MkIdleTest test)
{
  MkSpares *spares = &attempt->bench->spares;

  return must_cancel (attempt) ? mk_spares_cancel (spares, attempt->spare, test, attempt)
                               : mk_spares_cancel_some (spares, attempt->spare, test, attempt);
}

static inline MkNodeId
join_to_core (Attempt *attempt, MkNodeId idle)
{
  MkNodes *nodes = nodes_of (attempt);

  if (idle == MK_NO_NODE)
    return attempt->core;
  return mk_nodes_add (nodes, nodes->at[idle].value.num == 0 ? MK_NODE_SUM : MK_NODE_PRODUCT,
                       attempt->core, idle, nodes->at[attempt->core].value, MK_JOINS_SPARES);
}

/* A lone spare card can change places only with a core that is worth 1 itself. */
static inline gboolean
may_be_reordering (const Attempt *attempt, MkNodeId idle)
{
  return idle != MK_NO_NODE && (attempt->target < 0 || attempt->bench->leaves->negatives != 0)
         && (nodes_of (attempt)->at[idle].kind != MK_NODE_CARD || ABS (attempt->target) == 1);
}

static gboolean
is_reordering (Attempt *attempt, MkNodeId root, MkMinuses minuses)
{
  const MkExpression sum = mk_signs_spell (attempt->bench->leaves, nodes_of (attempt)->at, root,
                                           mk_sign_of (attempt->target), minuses, NULL);

  return mk_is_reordering (&attempt->seen, &sum);
}

/* @idle is a node worth 0 or 1 to join to the core, or MK_NO_NODE. */
static void
add_solution (Attempt *attempt, MkNodeId idle, MkMinuses minuses)
{
  attempt->solvable = TRUE;
  if (attempt->solutions == NULL)
    return;
  const MkNodeId root = join_to_core (attempt, idle);
  if (may_be_reordering (attempt, idle) && is_reordering (attempt, root, minuses))
    return;
  const MkNode *nodes = nodes_of (attempt)->at;
  mk_listing_add_tree (attempt->solutions, root, minuses,
                       mk_solution_effort (nodes, attempt->core, idle, attempt->bench->weights),
                       nodes[attempt->core].needs_fractions || nodes[idle].needs_fractions);
}

/* With no negative card, the signs that a node can take are its own. */

static gboolean
can_be_negative (MkNodeId idle, gpointer attempt)
{
  return (nodes_of (attempt)->at[idle].signs & MK_SIGN_MINUS) != 0;
}

static void
finish_unsigned (Attempt *attempt)
{
  MkNodeId idle;

  if ((nodes_of (attempt)->at[attempt->core].signs & mk_sign_of (attempt->target)) == 0)
    {
      if (attempt->negating_idle == NOT_YET_KNOWN)
        attempt->negating_idle = find_idle (attempt, can_be_negative);
      idle = attempt->negating_idle;
    }
  else if (attempt->target != 0 && must_cancel (attempt))
    idle = get_easiest_idle (attempt);
  else
    {
      add_solution (attempt, MK_NO_NODE, 0);
      return;
    }
  if (idle != MK_NO_NODE)
    add_solution (attempt, idle, 0);
}

/* With one, they depend on which cards the core and the spare cards each get. */

static gboolean
place_signs (Attempt *attempt, MkNodeId idle, MkMinuses *minuses)
{
  MkNodes *nodes = nodes_of (attempt);
  const MkNodeId length = nodes->length;
  const MkNodeId root = join_to_core (attempt, idle);

  nodes->length = length;
  return mk_signs_place (attempt->bench->leaves, nodes->at, root, mk_sign_of (attempt->target),
                         minuses);
}

static gboolean
gives_the_sign (MkNodeId idle, gpointer attempt)
{
  MkMinuses minuses;

  return place_signs (attempt, idle, &minuses);
}

static void
finish_signed (Attempt *attempt)
{
  MkNodeId idle = MK_NO_NODE;
  MkMinuses minuses;

  if (attempt->target != 0 && must_cancel (attempt))
    {
      idle = get_easiest_idle (attempt);
      if (idle == MK_NO_NODE)
        return;
    }
  if (!place_signs (attempt, idle, &minuses))
    {
      idle = attempt->spare != 0 ? find_idle (attempt, gives_the_sign) : MK_NO_NODE;
      if (idle == MK_NO_NODE || !place_signs (attempt, idle, &minuses))
        return;
    }
  add_solution (attempt, idle, minuses);
}

static gboolean
finish_core (MkNodeId core, gpointer data)
{
  Attempt *attempt = data;
  MkWorkbench *bench = attempt->bench;

  if (attempt->target == 0 && must_cancel (attempt))
    core = mk_spares_absorb (&bench->spares, core, attempt->spare);
  if (core == MK_NO_NODE)
    return TRUE;

  attempt->core = core;
  mk_node_rate (bench->search.nodes.at, core, bench->weights);
  if (bench->leaves->negatives != 0)
    finish_signed (attempt);
  else
    finish_unsigned (attempt);
  return attempt->solutions != NULL || !attempt->solvable;
}

static void
choose_group (Attempt *attempt, MkGroup group)
{
  const MkGroups *groups = &attempt->bench->search.groups;

  attempt->spare = mk_groups_without (groups, groups->hand, group);
  attempt->easiest_idle = attempt->negating_idle = NOT_YET_KNOWN;
}

gboolean
mk_attempt (MkWorkbench *bench, int target, MkSolutions *solutions)
{
  Attempt attempt = { bench, target, solutions };
  MkSearch *search = &bench->search;

  mk_workbench_rewind (bench);
  for (int i = 0; i < search->groups.n_groups; i++)
    {
      const MkGroup group = search->groups.by_size[i];

      choose_group (&attempt, group);
      /* Of the core and the spare cards, try first whichever is quicker to rule out. */
      if (target != 0 && must_cancel (&attempt) && !mk_search_is_tabled (search, group)
          && get_easiest_idle (&attempt) == MK_NO_NODE)
        continue;
      if (!mk_search_visit (search, group, (guint) ABS (target), finish_core, &attempt))
        break;
    }
  g_clear_pointer (&attempt.seen, g_hash_table_unref);
  return attempt.solvable;
}

gboolean
mk_attempt_with_core (MkWorkbench *bench, int target, MkGroup group, MkNodeId core)
{
  Attempt attempt = { bench, target };

  choose_group (&attempt, group);
  finish_core (core, &attempt);
  return attempt.solvable;
}

void
mk_workbench_init (MkWorkbench *bench, const MkLeaves *leaves, const MkRules *rules,
                   const MkWeights *weights, const MkStop *stop)
{
  bench->leaves = leaves;
  bench->weights = weights;
  mk_search_init (&bench->search, leaves, rules, stop);
}

void
mk_workbench_clear (MkWorkbench *bench)
{
  mk_search_clear (&bench->search);
}

void
mk_workbench_rewind (MkWorkbench *bench)
{
  mk_search_rewind (&bench->search);
  mk_spares_init (&bench->spares, &bench->search, bench->weights);
}
