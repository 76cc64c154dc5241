/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search for cores (docs/solutions.md defines them).
 *
 * Building every expression of every group is what makes a solver slow: eight cards have hundreds
 * of millions. Here only small groups are built, and the rest is found by working backwards.
 *
 * 1. Tables. Each group of up to about half the hand gets a table of all its cores, indexed by
 *    value.
 * 2. Backwards. A core on a larger group joins a minor part, which is small enough to have a
 *    table, with a major part. Given the goal and an entry of the minor part, each operator leaves
 *    one value that the major part must have. That is looked up or, if the major part is still
 *    too large, searched for in the same way.
 * 3. One tree for each core. Terms join a chain in the order of their sort_key, and what is
 * subtracted or divided comes last (node.h). An idle group stays idle as its node grows, so it is
 * dropped where it appears. No duplicate is ever made, and none has to be removed.
 *
 * Values are positive fractions that are never reduced. They are compared by cross-multiplying,
 * and hashed by a function that common factors do not change.
 *
 * Overflow. Call num + den a value's height. No operator gives more than the product of its
 * operands' heights, so k cards stay within 1000^k, and 64 bits hold every table. A goal is made
 * of the target and the cards outside its group, so it fits too while those are four or fewer.
 * Beyond that the group has three cards at most, and a goal that does not fit in lowest terms is
 * one that they cannot make.
 */
#include "solver/search.h"

#include <string.h>

/* About 50 µs of work. */
#define POLL_INTERVAL 4096

/* The filter has this many bits for each bucket, as a power of two. */
#define FILTER_BITS 5

/* The ways to join a major part with a minor one. */
typedef enum
{
  MAJOR_PLUS_MINOR,
  MAJOR_MINUS_MINOR,
  MINOR_MINUS_MAJOR,
  MAJOR_TIMES_MINOR,
  MAJOR_OVER_MINOR,
  MINOR_OVER_MAJOR,
  N_MOVES,
} Move;

enum
{
  SUMS = 1 << MAJOR_PLUS_MINOR,
  DIFFERENCES = 1 << MAJOR_MINUS_MINOR | 1 << MINOR_MINUS_MAJOR,
  PRODUCTS = 1 << MAJOR_TIMES_MINOR,
  QUOTIENTS = 1 << MAJOR_OVER_MINOR | 1 << MINOR_OVER_MAJOR,
  MINOR_FIRST = 1 << MINOR_MINUS_MAJOR | 1 << MINOR_OVER_MAJOR,
  ALL_MOVES = SUMS | DIFFERENCES | PRODUCTS | QUOTIENTS,
};

/* What the operator above a node allows it to be. This only saves work: may_join() decides. */
typedef struct
{
  guint8 moves;
  guint8 chain_moves; /* those that need a minor part of at most @last_key */
  guint16 last_key;
} Shape;

static void find (MkSearch *search, MkGroup group, MkRatio goal, Shape shape);

static inline gboolean
should_stop (MkSearch *search, gint64 work)
{
  search->work_until_poll -= work;
  if (G_UNLIKELY (search->work_until_poll < 0) && !search->stopped)
    {
      search->work_until_poll = POLL_INTERVAL;
      search->stopped = mk_stop_requested (search->stop);
    }
  return search->stopped;
}

/* A fraction is 2^e × odd ÷ odd, and an odd number has an inverse modulo a power of two. So e and
 * the quotient modulo 2^20 identify a value whether or not it is reduced, with no division. */
static inline guint32
hash_of (const MkSearch *search, MkGroup group, MkRatio value)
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
         >> search->hash_shift;
}

/* Nearly every look-up would miss. One bit says so, with no branch to mispredict. */
static inline guint
might_be_tabled (const MkSearch *search, MkGroup group, MkRatio value)
{
  guint32 hash = hash_of (search, group, value);

  return search->buckets[hash >> FILTER_BITS].filter >> (hash % (1 << FILTER_BITS)) & 1;
}

/* Under the whole-numbers rule, refuses a fraction. */
static inline gboolean
obeys_whole_rule (const MkSearch *search, MkRatio value)
{
  return !search->rules.whole || value.num % value.den == 0;
}

/* Whether @right may come after the terms of @left in a chain. Terms of equal sort_key are made of
 * equal cards, so they are in one table, and their place in it orders them. */
static inline gboolean
extends_chain (const MkNode *nodes, MkNodeKind chain, const MkNode *left, const MkNode *right)
{
  const MkNode *last = left->kind == chain ? &nodes[left->right] : left;

  return right->kind != chain
         && (last->sort_key < right->sort_key
             || (last->sort_key == right->sort_key && last <= right));
}

static inline gboolean
may_join (const MkSearch *search, MkNodeKind kind, const MkNode *left, const MkNode *right)
{
  const MkNode *nodes = search->nodes.at;
  MkNodeKind closed = mk_node_kind_is_additive (kind) ? MK_NODE_DIFFERENCE : MK_NODE_QUOTIENT;

  if (left->kind == closed || right->kind == closed)
    return FALSE;
  if (kind != closed && !extends_chain (nodes, kind, left, right))
    return FALSE;
  return !mk_nodes_would_idle (nodes, kind, left, right);
}

static inline MkNodeId
join (MkSearch *search, MkNodeKind kind, MkNodeId left, MkNodeId right, MkRatio value,
      guint16 sort_key)
{
  if (!may_join (search, kind, &search->nodes.at[left], &search->nodes.at[right]))
    return MK_NO_NODE;
  return mk_nodes_add (&search->nodes, kind, left, right, value, sort_key);
}

/* Tables */

/* @mirrored says that the caller also passes the two nodes the other way round. */
static inline void
tabulate_pair (MkSearch *search, MkNodeId major, MkNodeId minor, gboolean mirrored,
               guint16 sort_key)
{
  MkRatio a = search->nodes.at[major].value;
  MkRatio b = search->nodes.at[minor].value;
  guint64 a_scaled = a.num * b.den;
  guint64 b_scaled = b.num * a.den;
  guint64 den = a.den * b.den;
  MkRatio a_over_b = { a_scaled, b_scaled };
  MkRatio b_over_a = { b_scaled, a_scaled };

  join (search, MK_NODE_SUM, major, minor, (MkRatio){ a_scaled + b_scaled, den }, sort_key);
  if (a_scaled > b_scaled)
    join (search, MK_NODE_DIFFERENCE, major, minor, (MkRatio){ a_scaled - b_scaled, den },
          sort_key);
  else if (b_scaled > a_scaled && !mirrored)
    join (search, MK_NODE_DIFFERENCE, minor, major, (MkRatio){ b_scaled - a_scaled, den },
          sort_key);

  if (mk_rules_allow (&search->rules, MK_OP_MULTIPLY))
    join (search, MK_NODE_PRODUCT, major, minor, (MkRatio){ a.num * b.num, den }, sort_key);
  if (!mk_rules_allow (&search->rules, MK_OP_DIVIDE))
    return;
  if (obeys_whole_rule (search, a_over_b))
    join (search, MK_NODE_QUOTIENT, major, minor, a_over_b, sort_key);
  if (!mirrored && obeys_whole_rule (search, b_over_a))
    join (search, MK_NODE_QUOTIENT, minor, major, b_over_a, sort_key);
}

static void
tabulate_group (MkSearch *search, MkGroup group)
{
  const MkSplit *splits = &search->groups.splits[search->groups.first_split[group]];
  guint16 sort_key = mk_groups_sort_key (&search->groups, group);

  search->tables[group].first = search->nodes.length;
  for (int i = 0; i < search->groups.n_splits[group]; i++)
    {
      MkTable majors = search->tables[splits[i].major];
      MkTable minors = search->tables[splits[i].minor];

      for (MkNodeId major = majors.first; major < majors.end; major++)
        for (MkNodeId minor = minors.first; minor < minors.end; minor++)
          tabulate_pair (search, major, minor, splits[i].major == splits[i].minor, sort_key);
    }
  search->tables[group].end = search->nodes.length;
}

static void
index_tables (MkSearch *search)
{
  int bits = (int) g_bit_storage (search->n_tabled) + 1;

  search->hash_shift = 32 - bits - FILTER_BITS;
  search->buckets = g_new (MkBucket, 1U << bits);
  memset (search->buckets, 0, sizeof (MkBucket) << bits);
  search->next_in_bucket = g_new (MkNodeId, search->n_tabled);

  for (MkNodeId id = search->n_tabled - 1; id != MK_NO_NODE; id--)
    {
      const MkNode *node = &search->nodes.at[id];
      MkGroup group = (MkGroup) node->sort_key;
      MkBucket *bucket;
      guint32 hash;

      if (id >= search->tables[group].end)
        continue; /* a 0, or the repeat of a card */
      hash = hash_of (search, group, node->value);
      bucket = &search->buckets[hash >> FILTER_BITS];
      search->next_in_bucket[id] = bucket->first;
      bucket->first = id;
      bucket->filter |= 1U << (hash % (1 << FILTER_BITS));
    }
}

/* Working backwards */

static inline void
push_found (MkSearch *search, MkNodeId id)
{
  if (G_UNLIKELY (search->n_found == search->found_capacity))
    {
      search->found_capacity *= 2;
      search->found = g_renew (MkNodeId, search->found, search->found_capacity);
    }
  search->found[search->n_found++] = id;
}

static inline void
look_up (MkSearch *search, MkGroup group, MkRatio goal)
{
  for (MkNodeId id = search->buckets[hash_of (search, group, goal) >> FILTER_BITS].first;
       id != MK_NO_NODE; id = search->next_in_bucket[id])
    {
      const MkNode *node = &search->nodes.at[id];

      if ((MkGroup) node->sort_key == group && mk_ratio_equal (node->value, goal))
        push_found (search, id);
    }
}

static inline gboolean
fits_64_bits (MkRatio goal, MkRatio minor)
{
  return (MkWide) (goal.num | goal.den) * (minor.num | minor.den) >> 62 == 0;
}

/* What @move needs the major part to be worth. Returns FALSE if no core can be worth that. */
static inline gboolean
work_out_need (MkRatio goal, Move move, MkRatio minor, MkRatio *need)
{
  MkWide goal_scaled = (MkWide) goal.num * minor.den;
  MkWide minor_scaled = (MkWide) minor.num * goal.den;
  MkWide den = (MkWide) goal.den * minor.den;
  const MkFraction needs[N_MOVES] = {
    [MAJOR_PLUS_MINOR] = { goal_scaled - minor_scaled, den },
    [MAJOR_MINUS_MINOR] = { goal_scaled + minor_scaled, den },
    [MINOR_MINUS_MAJOR] = { minor_scaled - goal_scaled, den },
    [MAJOR_TIMES_MINOR] = { goal_scaled, minor_scaled },
    [MAJOR_OVER_MINOR] = { (MkWide) goal.num * minor.num, den },
    [MINOR_OVER_MAJOR] = { minor_scaled, goal_scaled },
  };
  MkFraction value = needs[move];

  if (value.num <= 0)
    return FALSE;
  if (G_UNLIKELY ((value.num | value.den) > G_MAXINT64))
    value = mk_fraction_new (value.num, value.den);
  *need = (MkRatio){ (guint64) value.num, (guint64) value.den };
  return (value.num | value.den) <= G_MAXINT64;
}

/* The search's inner loop: the same needs, all at once, to rule most moves out. */
static inline guint
moves_in_table (const MkSearch *search, MkGroup major, MkRatio goal, MkRatio minor)
{
  guint64 goal_scaled = goal.num * minor.den;
  guint64 minor_scaled = minor.num * goal.den;
  guint64 den = goal.den * minor.den;
  guint64 gap = MAX (goal_scaled, minor_scaled) - MIN (goal_scaled, minor_scaled);

  return might_be_tabled (search, major, (MkRatio){ MAX (gap, 1), den })
             << (goal_scaled > minor_scaled ? MAJOR_PLUS_MINOR : MINOR_MINUS_MAJOR)
         | might_be_tabled (search, major, (MkRatio){ goal_scaled + minor_scaled, den })
               << MAJOR_MINUS_MINOR
         | might_be_tabled (search, major, (MkRatio){ goal_scaled, minor_scaled })
               << MAJOR_TIMES_MINOR
         | might_be_tabled (search, major, (MkRatio){ goal.num * minor.num, den })
               << MAJOR_OVER_MINOR
         | might_be_tabled (search, major, (MkRatio){ minor_scaled, goal_scaled })
               << MINOR_OVER_MAJOR;
}

/* Finds each core of @major that makes @goal with @minor by @move, and joins the two. */
G_GNUC_NO_INLINE static void
complete (MkSearch *search, MkGroup major, Move move, MkNodeId minor, const MkRatio *goal,
          guint16 sort_key)
{
  static const struct
  {
    MkNodeKind kind;
    Shape major_shape;
  } moves[N_MOVES] = {
    [MAJOR_PLUS_MINOR] = { MK_NODE_SUM, { ALL_MOVES & ~DIFFERENCES, SUMS, 0 } },
    [MAJOR_MINUS_MINOR] = { MK_NODE_DIFFERENCE, { ALL_MOVES & ~DIFFERENCES, 0, 0 } },
    [MINOR_MINUS_MAJOR] = { MK_NODE_DIFFERENCE, { ALL_MOVES & ~DIFFERENCES, 0, 0 } },
    [MAJOR_TIMES_MINOR] = { MK_NODE_PRODUCT, { ALL_MOVES & ~QUOTIENTS, PRODUCTS, 0 } },
    [MAJOR_OVER_MINOR] = { MK_NODE_QUOTIENT, { ALL_MOVES & ~QUOTIENTS, 0, 0 } },
    [MINOR_OVER_MAJOR] = { MK_NODE_QUOTIENT, { ALL_MOVES & ~QUOTIENTS, 0, 0 } },
  };
  Shape shape = moves[move].major_shape;
  gboolean minor_first = (MINOR_FIRST >> move & 1) != 0;
  gsize base = search->n_found;
  gsize n_kept = base;
  MkRatio minor_value = search->nodes.at[minor].value;
  MkRatio need;

  /* Multiplying or dividing by 1 is idle, whatever the major part is. */
  if ((move == MAJOR_TIMES_MINOR || move == MAJOR_OVER_MINOR) && mk_ratio_is_one (minor_value))
    return;
  if (!work_out_need (*goal, move, minor_value, &need) || !obeys_whole_rule (search, need))
    return;
  shape.last_key = search->nodes.at[minor].sort_key;
  find (search, major, need, shape);

  for (gsize i = base; i < search->n_found; i++)
    {
      MkNodeId joined = join (search, moves[move].kind, minor_first ? minor : search->found[i],
                              minor_first ? search->found[i] : minor, *goal, sort_key);

      if (joined != MK_NO_NODE)
        search->found[n_kept++] = joined;
    }
  search->work_until_poll -= 4 * (gint64) (search->n_found - base);
  search->n_found = n_kept;
}

static const guint8 moves_for_minor[] = {
  [MK_NODE_CARD] = ALL_MOVES,
  [MK_NODE_SUM] = ALL_MOVES & ~SUMS,
  [MK_NODE_DIFFERENCE] = PRODUCTS | QUOTIENTS,
  [MK_NODE_PRODUCT] = ALL_MOVES & ~PRODUCTS,
  [MK_NODE_QUOTIENT] = SUMS | DIFFERENCES,
};

static inline void
find_in_splits (MkSearch *search, const MkSplit *splits, int n_splits, MkRatio goal,
                guint16 sort_key, Shape shape)
{
  for (const MkSplit *split = splits; split < splits + n_splits; split++)
    {
      MkTable minors = search->tables[split->minor];
      gboolean tabled = mk_search_is_tabled (search, split->major);
      guint allowed = shape.moves & search->allowed_moves;

      if (mk_groups_sort_key (&search->groups, split->minor) > shape.last_key)
        allowed &= ~(guint) shape.chain_moves;
      /* Between equal parts, every entry has its turn as the minor one. */
      if (split->major == split->minor)
        allowed &= ~(guint) MINOR_FIRST;
      if (should_stop (search, minors.end - minors.first))
        return;

      for (MkNodeId minor = minors.first; minor < minors.end; minor++)
        {
          const MkNode *node = &search->nodes.at[minor];
          guint moves = allowed & moves_for_minor[node->kind];

          if (tabled && G_LIKELY (fits_64_bits (goal, node->value)))
            moves &= moves_in_table (search, split->major, goal, node->value);
          for (; moves != 0; moves &= moves - 1)
            complete (search, split->major, (Move) __builtin_ctz (moves), minor, &goal, sort_key);
        }
    }
}

static void
find (MkSearch *search, MkGroup group, MkRatio goal, Shape shape)
{
  const MkGroups *groups = &search->groups;

  if (mk_search_is_tabled (search, group))
    look_up (search, group, goal);
  else
    find_in_splits (search, &groups->splits[groups->first_split[group]], groups->n_splits[group],
                    goal, mk_groups_sort_key (groups, group), shape);
}

static void
find_balances_in_split (MkSearch *search, MkSplit split, guint16 sort_key)
{
  MkTable minors = search->tables[split.minor];
  /* A balance within a balance is only needed where cards can be neither multiplied away nor
   * left out. */
  gboolean may_nest = !mk_rules_allow (&search->rules, MK_OP_MULTIPLY) && !search->rules.any_cards;

  for (MkNodeId minor = minors.first; minor < minors.end && !should_stop (search, 1); minor++)
    {
      gsize base = search->n_found;
      gsize n_kept = base;

      if (search->nodes.at[minor].kind == MK_NODE_DIFFERENCE)
        continue;
      find (search, split.major, search->nodes.at[minor].value,
            (Shape){ ALL_MOVES & ~DIFFERENCES, 0, 0 });
      for (gsize i = base; i < search->n_found; i++)
        {
          const MkNode *nodes = search->nodes.at;
          MkNodeId major = search->found[i];

          if (nodes[major].kind == MK_NODE_DIFFERENCE
              || (split.major == split.minor && major > minor))
            continue;
          if (may_nest
              || !mk_nodes_would_idle (nodes, MK_NODE_DIFFERENCE, &nodes[major], &nodes[minor]))
            search->found[n_kept++] = mk_nodes_add (&search->nodes, MK_NODE_DIFFERENCE, major,
                                                    minor, (MkRatio){ 0, 1 }, sort_key);
        }
      search->n_found = n_kept;
    }
}

/* Hands the top of the stack, from @base up, to @visitor and pops it. */
static gboolean
deliver (MkSearch *search, gsize base, MkVisitor visitor, gpointer data)
{
  gboolean go_on = !search->stopped;

  for (gsize i = base; go_on && i < search->n_found; i++)
    go_on = !should_stop (search, 4) && visitor (search->found[i], data);
  search->n_found = base;
  return go_on;
}

gboolean
mk_search_visit (MkSearch *search, MkGroup group, guint goal, MkVisitor visitor, gpointer data)
{
  const MkSplit *splits = &search->groups.splits[search->groups.first_split[group]];
  guint16 sort_key = mk_groups_sort_key (&search->groups, group);
  gsize base = search->n_found;

  if ((group & search->zeros) != 0)
    return goal != 0 || search->groups.size[group] > 1
           || visitor (mk_node_of_leaf (g_bit_nth_lsf (group, -1)), data);
  if (goal != 0 && mk_search_is_tabled (search, group))
    {
      look_up (search, group, (MkRatio){ goal, 1 });
      return deliver (search, base, visitor, data);
    }

  /* Delivering after each split lets a visitor that needs only one core end the search early. */
  for (int i = 0; i < search->groups.n_splits[group]; i++)
    {
      if (goal == 0)
        find_balances_in_split (search, splits[i], sort_key);
      else
        find_in_splits (search, &splits[i], 1, (MkRatio){ goal, 1 }, sort_key,
                        (Shape){ ALL_MOVES, 0, 0 });
      if (!deliver (search, base, visitor, data))
        return FALSE;
    }
  return TRUE;
}

/* Set-up */

static void
add_leaves (MkSearch *search, const MkLeaves *leaves)
{
  for (int i = 0; i < leaves->count; i++)
    {
      const MkRatio value = { (guint64) ABS (leaves->values[i].num),
                              (guint64) leaves->values[i].den };
      const MkGroup card = (MkGroup) (1U << i);
      const MkGroup group = search->groups.normal[card];
      const MkNodeId id = mk_nodes_add (&search->nodes, MK_NODE_CARD,
                                        leaves->are_cards ? (MkNodeId) value.num : (MkNodeId) i, 0,
                                        value, mk_groups_sort_key (&search->groups, group));

      search->nodes.at[id].signs = value.num == 0 ? MK_SIGN_BOTH : MK_SIGN_PLUS;
      if (value.num == 0)
        search->zeros |= card;
      if (group == card)
        search->tables[group] = (MkTable){ id, value.num == 0 ? id : id + 1 };
    }
}

void
mk_search_init (MkSearch *search, const MkLeaves *leaves, const MkRules *rules, const MkStop *stop)
{
  /* By the number of cards: where building a table costs less than searching without it. */
  static const int tabled_sizes[MK_MAX_CARDS + 1] = { 0, 1, 1, 2, 2, 3, 4, 4, 4 };
  const int n_leaves = leaves->count;
  guint repeats = 0;

  for (int i = 1; i < n_leaves; i++)
    repeats |= (guint) (leaves->first_equal[i] != i) << i;
  mk_groups_init (&search->groups, n_leaves, repeats);

  search->rules = *rules;
  search->allowed_moves = SUMS | DIFFERENCES
                          | (mk_rules_allow (rules, MK_OP_MULTIPLY) ? PRODUCTS : 0)
                          | (mk_rules_allow (rules, MK_OP_DIVIDE) ? QUOTIENTS : 0);
  search->zeros = 0;
  search->stopped = FALSE;
  search->tabled_size = tabled_sizes[n_leaves];
  search->n_found = 0;
  search->found_capacity = 128;
  search->found = g_new (MkNodeId, search->found_capacity);
  search->stop = stop;
  mk_nodes_init (&search->nodes, 2U << (3 * search->tabled_size + n_leaves / 2));

  add_leaves (search, leaves);
  for (int i = 0; i < search->groups.n_groups; i++)
    {
      MkGroup group = search->groups.by_size[i];

      if (search->groups.size[group] > 1 && mk_search_is_tabled (search, group))
        tabulate_group (search, group);
    }
  search->n_tabled = search->nodes.length;
  search->work_until_poll = POLL_INTERVAL - (gint64) search->n_tabled;
  index_tables (search);
}

void
mk_search_clear (MkSearch *search)
{
  g_free (search->nodes.at);
  g_free (search->buckets);
  g_free (search->next_in_bucket);
  g_free (search->found);
}

void
mk_search_rewind (MkSearch *search)
{
  search->nodes.length = search->n_tabled;
}
