/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/supply.h"
#include "support/fixtures.h"
#include "support/plain-search.h"

static const MkDealRequest classic = { 4, MK_KING, 24, { 0 }, MK_WANT_SOLVABLE, 7 };

/* Equal for hands of up to four cards exactly when they differ in order only. */
static gpointer
key_of (const MkHand *hand)
{
  guint64 key = 0;

  for (int i = 0; i < hand->n_cards; i++)
    key += G_GUINT64_CONSTANT (1) << (3 * hand->cards[i]);
  return GSIZE_TO_POINTER (key);
}

static void
test_deals_every_hand_once (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GError) error = NULL;
  int n_dealt = 0;
  g_autoptr (GArray) deals = mk_deal_many (&classic, 1362, &n_dealt, NULL, NULL);

  g_assert_cmpint (n_dealt, ==, 1362);
  for (guint i = 0; i < deals->len; i++)
    {
      const MkDeal *deal = &g_array_index (deals, MkDeal, i);

      plain_assert_solution (&deal->puzzle, &deal->easiest.sum);
      g_assert_true (g_hash_table_add (seen, key_of (&deal->puzzle.hand)));
    }
  g_assert_null (mk_deal_many (&classic, 1363, NULL, NULL, &error));
  g_assert_cmpstr (error->message, ==, "Only 1362 hands fit this target, level and rules.");
}

/* Printed worksheets carry their seed, so these hands must never change. */
static void
test_seed (void)
{
  static const char *const expected[] = { "2 7 10 7", "10 6 6 4", "2 5 6 4" };
  MkDealRequest request = classic;
  g_autoptr (GArray) deals = NULL;

  request.want = MK_WANT_HARD;
  deals = mk_deal_many (&request, G_N_ELEMENTS (expected), NULL, NULL, NULL);
  g_assert_cmpuint (deals->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_autofree char *hand = mk_hand_to_string (&g_array_index (deals, MkDeal, i).puzzle.hand);

      g_assert_cmpstr (hand, ==, expected[i]);
      g_assert_cmpint (g_array_index (deals, MkDeal, i).difficulty.level, ==, MK_LEVEL_HARD);
    }
}

static void
test_unmet (void)
{
  const MkDealRequest requests[] = {
    { 4, MK_KING, MK_MAX_TARGET, { 0 }, MK_WANT_SOLVABLE, 1 },
    { 8, MK_MAX_CARD, 9000, { .ops = MK_OPS_ADD_SUBTRACT }, MK_WANT_EASY, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (mk_deal_many (&requests[i], 1, NULL, NULL, &error));
      g_assert_error (error, MK_DEAL_ERROR, MK_DEAL_ERROR_UNMET);
    }
}

static void
test_stop (void)
{
  g_autoptr (GError) error = NULL;
  int polls_left = 5;
  MkStop stop = fixture_stop_after (&polls_left);

  g_assert_null (mk_deal_many (&classic, 100, NULL, &stop, &error));
  g_assert_error (error, MK_DEAL_ERROR, MK_DEAL_ERROR_STOPPED);
}

static void
test_deck (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int totals[MK_KING + 1] = { 0 };

  for (int i = 0; i < 5000; i++)
    {
      MkHand hand = mk_deal_from_deck (MK_MAX_CARDS, rand);
      int counts[MK_KING + 1] = { 0 };

      for (int c = 0; c < hand.n_cards; c++)
        {
          g_assert_cmpint (++counts[hand.cards[c]], <=, 4);
          totals[hand.cards[c]]++;
        }
    }
  for (int card = 1; card <= MK_KING; card++)
    g_assert_cmpint (ABS (totals[card] - 5000 * MK_MAX_CARDS / MK_KING), <, 250);
}

static void
test_supply_repeats_only_when_used_up (void)
{
  MkDealRequest request = { 4, 10, 24, { 0 }, MK_WANT_SOLVABLE, 3 };
  g_autoptr (MkSupply) supply = mk_supply_new (&request, FALSE);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  MkDeal deal;

  for (int i = 0; i < 566 + 10; i++)
    {
      g_assert_true (mk_supply_next (supply, &deal, NULL, NULL));
      g_assert_cmpint (g_hash_table_add (seen, key_of (&deal.puzzle.hand)), ==, i < 566);
    }
}

static void
test_supply_mixes_in_unsolvable (void)
{
  g_autoptr (MkSupply) supply = mk_supply_new (&classic, TRUE);
  int n_unsolvable = 0;
  MkDeal deal;

  for (int i = 0; i < 200; i++)
    {
      g_assert_true (mk_supply_next (supply, &deal, NULL, NULL));
      g_assert_cmpint (deal.n_solutions > 0, ==, plain_is_solvable (&deal.puzzle));
      n_unsolvable += deal.n_solutions == 0;
    }
  g_assert_cmpint (ABS (n_unsolvable - 40), <, 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dealer/every-hand-once", test_deals_every_hand_once);
  g_test_add_func ("/dealer/seed", test_seed);
  g_test_add_func ("/dealer/unmet", test_unmet);
  g_test_add_func ("/dealer/stop", test_stop);
  g_test_add_func ("/dealer/deck", test_deck);
  g_test_add_func ("/supply/repeats-only-when-used-up", test_supply_repeats_only_when_used_up);
  g_test_add_func ("/supply/mixes-in-unsolvable", test_supply_mixes_in_unsolvable);
  return g_test_run ();
}
