/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A solution is a core worth the target on some group of cards (search.c), with the spare cards
 * cancelled (spares.c). This file puts the two together for every group. */
#include "solver/solver.h"

#include "solver/spares.h"
#include "solver/spelling.h"

struct MkSolver
{
  MkSearch search;
  MkSpares spares;
  const MkWeights *weights;
};

#define NOT_YET_KNOWN G_MAXUINT32

/* The work on one target. */
typedef struct
{
  MkSolver *solver;
  int target;
  MkSign sign;
  MkSolutions *solutions; /* NULL to end at the first */
  GHashTable *seen;       /* for a negative target */
  gboolean solvable;

  /* For the current group: its spare cards, and their use in keeping or turning a core's sign. */
  MkGroup spare;
  MkNodeId keeper;
  MkNodeId turner;
} Quest;

static gboolean
must_cancel (const Quest *quest)
{
  return quest->spare != 0 && !quest->solver->search.rules.any_cards;
}

static MkNodeId
get_keeper (Quest *quest)
{
  if (quest->keeper == NOT_YET_KNOWN)
    quest->keeper = mk_spares_cancel (&quest->solver->spares, quest->spare, MK_SIGN_PLUS);
  return quest->keeper;
}

static MkNodeId
get_turner (Quest *quest)
{
  MkSpares *spares = &quest->solver->spares;

  if (quest->turner == NOT_YET_KNOWN)
    quest->turner = must_cancel (quest)
                        ? mk_spares_cancel (spares, quest->spare, MK_SIGN_MINUS)
                        : mk_spares_cancel_some (spares, quest->spare, MK_SIGN_MINUS);
  return quest->turner;
}

/* Two cores with their spare cards can come to the same terms: 3 − 3 − (1 + 2), 1 + 2 − 3 − 3. */
static gboolean
is_reordering (Quest *quest, MkNodeId root)
{
  const MkExpression sum = mk_spell_node (quest->solver->search.nodes.at, root, quest->sign);
  const MkExpression sorted = mk_expression_sorted (&sum);

  return !g_hash_table_add (quest->seen, g_bytes_new (&sorted, sizeof sorted));
}

/* @idle is a node worth 0 or 1 to join to @core, or MK_NO_NODE. Returns whether to go on. */
static gboolean
add_solution (Quest *quest, MkNodeId core, MkNodeId idle)
{
  MkNodes *nodes = &quest->solver->search.nodes;
  MkNodeId root = core;

  quest->solvable = TRUE;
  if (quest->solutions == NULL)
    return FALSE;

  if (idle != MK_NO_NODE)
    {
      root = mk_nodes_add (nodes, nodes->at[idle].value.num == 0 ? MK_NODE_SUM : MK_NODE_PRODUCT,
                           core, idle, nodes->at[core].value, 0);
      if (quest->seen != NULL && is_reordering (quest, root))
        return TRUE;
    }
  mk_solutions_add (quest->solutions, root,
                    mk_solution_effort (nodes->at, core, idle, quest->solver->weights),
                    nodes->at[core].needs_fractions || nodes->at[idle].needs_fractions);
  return TRUE;
}

static gboolean
finish_core (MkNodeId core, gpointer data)
{
  Quest *quest = data;
  MkSolver *solver = quest->solver;
  MkNodeId idle;

  if (quest->target == 0 && must_cancel (quest))
    core = mk_spares_absorb (&solver->spares, core, quest->spare);
  if (core == MK_NO_NODE)
    return TRUE;

  mk_node_rate (solver->search.nodes.at, core, solver->weights);
  if ((solver->search.nodes.at[core].signs & quest->sign) == 0)
    idle = get_turner (quest);
  else if (quest->target != 0 && must_cancel (quest))
    idle = get_keeper (quest);
  else
    return add_solution (quest, core, MK_NO_NODE);
  return idle == MK_NO_NODE || add_solution (quest, core, idle);
}

static void
pursue (Quest *quest)
{
  MkSearch *search = &quest->solver->search;
  const MkGroups *groups = &search->groups;

  mk_search_rewind (search);
  mk_spares_init (&quest->solver->spares, search, quest->solver->weights);
  for (int i = 0; i < groups->n_groups; i++)
    {
      MkGroup group = groups->by_size[i];

      quest->spare = mk_groups_without (groups, groups->hand, group);
      quest->keeper = quest->turner = NOT_YET_KNOWN;
      /* Of the core and the spare cards, try first whichever is quicker to rule out. */
      if (quest->target != 0 && must_cancel (quest) && !mk_search_is_tabled (search, group)
          && get_keeper (quest) == MK_NO_NODE)
        continue;
      if (!mk_search_visit (search, group, (guint) ABS (quest->target), finish_core, quest))
        return;
    }
}

static Quest
quest_for (MkSolver *solver, int target)
{
  return (Quest){ .solver = solver,
                  .target = target,
                  .sign = target < 0 ? MK_SIGN_MINUS : MK_SIGN_PLUS };
}

/* Clears @solver. */
static MkSolutions *
list_solutions (MkSolver *solver, int target)
{
  Quest quest = quest_for (solver, target);

  quest.solutions = mk_solutions_new (quest.sign);
  if (target < 0)
    quest.seen =
        g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  pursue (&quest);
  if (solver->search.stopped)
    g_clear_pointer (&quest.solutions, mk_solutions_free);
  else
    mk_solutions_seal (quest.solutions, g_steal_pointer (&solver->search.nodes.at));
  g_clear_pointer (&quest.seen, g_hash_table_unref);
  mk_search_clear (&solver->search);
  return quest.solutions;
}

/* The cards are sorted, so that no result depends on their order. */
static void
init_for_hand (MkSolver *solver, const MkHand *hand, const MkRules *rules, const MkStop *stop)
{
  MkLeaf leaves[MK_MAX_CARDS];

  g_assert (mk_hand_is_valid (hand));
  for (int i = 0; i < hand->n_cards; i++)
    {
      int place = i;

      for (; place > 0 && leaves[place - 1].label > hand->cards[i]; place--)
        leaves[place] = leaves[place - 1];
      leaves[place] = (MkLeaf){ { (guint64) ABS (hand->cards[i]), 1 },
                                hand->cards[i] < 0 ? MK_SIGN_MINUS : MK_SIGN_PLUS,
                                hand->cards[i] };
    }
  solver->weights = &mk_weights;
  mk_search_init (&solver->search, leaves, hand->n_cards, rules, stop);
}

MkSolutions *
mk_solve_weighted (const MkPuzzle *puzzle, const MkWeights *weights, const MkStop *stop)
{
  MkSolver solver;

  init_for_hand (&solver, &puzzle->hand, &puzzle->rules, stop);
  solver.weights = weights;
  return list_solutions (&solver, puzzle->target);
}

MkSolutions *
mk_solve (const MkPuzzle *puzzle, const MkStop *stop)
{
  return mk_solve_weighted (puzzle, &mk_weights, stop);
}

MkSolutions *
mk_solve_values (const MkFraction *values, int n_values, int target, const MkRules *rules,
                 const MkStop *stop)
{
  MkLeaf leaves[MK_MAX_CARDS];
  MkSolver solver;

  g_assert (n_values >= 1 && n_values <= MK_MAX_CARDS);
  for (int i = 0; i < n_values; i++)
    {
      int place = i;

      for (; place > 0 && mk_fraction_compare (values[leaves[place - 1].label], values[i]) > 0;
           place--)
        leaves[place] = leaves[place - 1];
      leaves[place] = (MkLeaf){ { (guint64) ABS (values[i].num), (guint64) values[i].den },
                                values[i].num < 0 ? MK_SIGN_MINUS : MK_SIGN_PLUS,
                                i };
    }
  solver.weights = &mk_weights;
  mk_search_init (&solver.search, leaves, n_values, rules, stop);
  return list_solutions (&solver, target);
}

MkSolvability
mk_solvability_of (const MkPuzzle *puzzle, const MkStop *stop)
{
  g_autoptr (MkSolver) solver = mk_solver_new (&puzzle->hand, &puzzle->rules, stop);

  return mk_solver_try (solver, puzzle->target);
}

MkSolver *
mk_solver_new (const MkHand *hand, const MkRules *rules, const MkStop *stop)
{
  MkSolver *self = g_new (MkSolver, 1);

  init_for_hand (self, hand, rules, stop);
  return self;
}

void
mk_solver_free (MkSolver *self)
{
  mk_search_clear (&self->search);
  g_free (self);
}

MkSolvability
mk_solver_try (MkSolver *self, int target)
{
  Quest quest = quest_for (self, target);

  pursue (&quest);
  if (quest.solvable)
    return MK_SOLVABLE;
  return self->search.stopped ? MK_STOPPED : MK_UNSOLVABLE;
}
