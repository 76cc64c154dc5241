/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/coach/review.h"

#define CLEAN_WINS_TO_LEAVE 2

/* By the number of wins, hinted or not, since the hand was last missed. */
static const int days_to_wait[] = { 1, 3, 7 };

typedef struct
{
  MkPuzzle puzzle; /* first, as it is the key; in the order it was dealt */
  GList link;
  int day_tried;
  int n_wins;
  int n_clean_wins;
} Miss;

struct MkReview
{
  GHashTable *misses;
  GQueue turns; /* of the same, the one seen last at the tail */
};

guint
mk_review_hash_puzzle (const MkPuzzle *puzzle)
{
  const MkHand hand = mk_hand_sorted (&puzzle->hand);
  guint hash = (guint) puzzle->target;

  for (int i = 0; i < hand.n_cards; i++)
    hash = hash * 2003 + (guint) hand.cards[i];
  return hash;
}

static guint
hash_miss (gconstpointer puzzle)
{
  return mk_review_hash_puzzle (puzzle);
}

static gboolean
same_miss (gconstpointer a, gconstpointer b)
{
  MkPuzzle first = *(const MkPuzzle *) a;
  MkPuzzle second = *(const MkPuzzle *) b;

  first.hand = mk_hand_sorted (&first.hand);
  second.hand = mk_hand_sorted (&second.hand);
  return mk_puzzle_equal (&first, &second);
}

MkReview *
mk_review_new (void)
{
  MkReview *self = g_new0 (MkReview, 1);

  self->misses = g_hash_table_new_full (hash_miss, same_miss, g_free, NULL);
  return self;
}

void
mk_review_free (MkReview *self)
{
  g_hash_table_unref (self->misses);
  g_free (self);
}

static gboolean
is_miss (const MkResult *result)
{
  return result->outcome == MK_OUTCOME_SHOWN || result->outcome == MK_OUTCOME_SKIPPED;
}

static void
add_miss (MkReview *self, const MkPuzzle *puzzle, int day)
{
  Miss *miss = g_new (Miss, 1);

  *miss = (Miss){ .puzzle = *puzzle, .link = { .data = miss }, .day_tried = day };
  g_hash_table_add (self->misses, miss);
  g_queue_push_tail_link (&self->turns, &miss->link);
}

static void
enter_again (MkReview *self, Miss *miss, const MkResult *result, int day)
{
  if (is_miss (result))
    {
      miss->day_tried = day;
      miss->n_wins = miss->n_clean_wins = 0;
    }
  else if (result->outcome == MK_OUTCOME_WON)
    {
      miss->day_tried = day;
      miss->n_wins = MIN (miss->n_wins + 1, (int) G_N_ELEMENTS (days_to_wait) - 1);
      miss->n_clean_wins += mk_result_is_clean_win (result);
    }

  g_queue_unlink (&self->turns, &miss->link);
  if (miss->n_clean_wins == CLEAN_WINS_TO_LEAVE)
    g_hash_table_remove (self->misses, miss);
  else
    g_queue_push_tail_link (&self->turns, &miss->link);
}

gboolean
mk_review_enter (MkReview *self, const MkResult *result, int day)
{
  Miss *miss = g_hash_table_lookup (self->misses, &result->puzzle);

  if (miss != NULL)
    enter_again (self, miss, result, day);
  else if (result->is_solvable
           && (is_miss (result) || (result->outcome == MK_OUTCOME_WON && result->n_hints > 0)))
    add_miss (self, &result->puzzle, day);
  return miss != NULL;
}

/* A miss from the future means that the clock has jumped back, perhaps by years. */
static gboolean
is_due (const Miss *miss, int day)
{
  return day >= miss->day_tried + days_to_wait[miss->n_wins] || day < miss->day_tried;
}

guint
mk_review_count (const MkReview *self)
{
  return self->turns.length;
}

guint
mk_review_count_due (const MkReview *self, int day)
{
  guint count = 0;

  for (const GList *link = self->turns.head; link != NULL; link = link->next)
    count += is_due (link->data, day) ? 1 : 0;
  return count;
}

static int
list_where (const MkReview *self, const MkReviewQuery *query, gboolean due, MkPuzzle *puzzles,
            int room)
{
  int count = 0;

  for (const GList *link = self->turns.head; link != NULL && count < room; link = link->next)
    {
      const Miss *miss = link->data;

      if (is_due (miss, query->day) == due
          && (query->filter == NULL || query->filter (&miss->puzzle, query->filter_data)))
        puzzles[count++] = miss->puzzle;
    }
  return count;
}

int
mk_review_list (const MkReview *self, const MkReviewQuery *query, MkPuzzle *puzzles, int room)
{
  int count = list_where (self, query, TRUE, puzzles, room);

  if (query->even_if_not_due)
    count += list_where (self, query, FALSE, puzzles + count, room - count);
  return count;
}
