#include "core/notation.h"
#include "game/hint.h"
#include "game/records.h"
#include "support/fixtures.h"
#include "support/plain-search.h"

#include <string.h>

static MkRound *
new_round (const char *hand, MkRules rules)
{
  MkDeal deal = { .puzzle = fixture_puzzle (hand, 24) };

  deal.puzzle.rules = rules;
  return mk_round_new (&deal);
}

/* A letter picks a slot, and anything else an operator. Only the last may bring a remark. */
static void
play (MkRound *round, const char *picks, const char *last_remark)
{
  for (const char *pick = picks; *pick != '\0'; pick++)
    {
      g_autofree char *remark = g_ascii_isalpha (*pick) ? mk_round_pick_slot (round, *pick - 'a')
                                                        : mk_round_pick_op (round, (MkOp) *pick);

      g_assert_cmpstr (remark, ==, pick[1] == '\0' ? last_remark : NULL);
    }
}

static void
assert_hint (const MkRound *round, MkHintStage stage, const char *expected)
{
  MkPosition position = mk_round_get_position (round);
  g_autofree char *hint = mk_hint (&position, stage, NULL);

  g_assert_cmpstr (hint, ==, expected);
}

static void
test_win (void)
{
  g_autoptr (MkRound) round = new_round ("3 3 8 8", (MkRules){ 0 });

  play (round, "c/ab-a", NULL);
  g_assert_null (mk_round_get_slot (round, 1));
  g_assert_true (mk_fraction_equal (mk_round_get_slot (round, 0)->value, mk_fraction_new (1, 3)));
  play (round, "d/a", NULL);
  g_assert_cmpint (mk_round_get_state (round), ==, MK_ROUND_WON);
  g_assert_cmpstr (mk_round_get_winning_sum (round), ==, "8/(3-8/3)");
  mk_round_undo (round);
  g_assert_cmpint (mk_round_get_n_moves (round), ==, 3);
}

static void
test_every_card_or_any (void)
{
  g_autoptr (MkRound) classic = new_round ("4 6 5 5", (MkRules){ 0 });
  g_autoptr (MkRound) any = new_round ("4 6 5 5", (MkRules){ .any_cards = TRUE });

  play (classic, "a*b", NULL);
  play (any, "a*b", NULL);
  g_assert_cmpint (mk_round_get_state (classic), ==, MK_ROUND_PLAYING);
  g_assert_cmpint (mk_round_get_state (any), ==, MK_ROUND_WON);
}

static void
test_undo_and_restart (void)
{
  g_autoptr (MkRound) round = new_round ("1 2 3 4", (MkRules){ 0 });

  play (round, "a+b+c+d", "That makes 10. Undo a move and try another way.");
  mk_round_undo (round);
  g_assert_true (mk_round_get_slot (round, 2)->value.num == 6);
  mk_round_restart (round);
  for (int slot = 0; slot < 4; slot++)
    g_assert_true (mk_round_get_slot (round, slot)->value.num == slot + 1);
  g_assert_cmpint (mk_round_get_picked_slot (round), ==, MK_NO_SLOT);
}

static void
test_refusals_lose_nothing (void)
{
  g_autoptr (MkRound) round = new_round ("5 5 4 6", (MkRules){ .whole = TRUE });
  g_autoptr (MkRound) sums = new_round ("5 5 4 6", (MkRules){ .ops = MK_OPS_ADD_SUBTRACT });

  play (round, "+", "Pick a card first, then an operator.");
  play (round, "a-bc/b", "Nothing can be divided by zero. Try another card.");
  play (round, "d", "4 ÷ 6 makes a fraction, and these rules allow whole numbers only.");
  g_assert_cmpint (mk_round_get_n_moves (round), ==, 1);
  play (round, "*d+b", NULL);
  g_assert_cmpstr (mk_round_get_winning_sum (round), ==, "4*6+(5-5)");
  play (sums, "a*", "These rules leave out ×.");
}

static void
test_hints (void)
{
  g_autoptr (MkRound) round = new_round ("2 3 7 8", (MkRules){ 0 });
  g_autoptr (MkRound) hopeless = new_round ("1 1 1 1", (MkRules){ 0 });

  play (round, "a-d", NULL);
  assert_hint (round, MK_HINT_POSSIBLE, "It can be done from here. Keep going!");
  assert_hint (round, MK_HINT_LAST_STEP, "Aim for (−6) × (−4).");
  assert_hint (round, MK_HINT_NEXT_MOVE, "Try 3 − 7 next.");
  play (round, "b*c", NULL);
  assert_hint (round, MK_HINT_NEXT_MOVE, "It cannot be done from here. Undo a move.");
  assert_hint (hopeless, MK_HINT_POSSIBLE, "This hand has no solution.");
}

/* Makes the move that the hint names. Returns FALSE if it names none. */
static gboolean
follow_hint (MkRound *round)
{
  MkPosition position = mk_round_get_position (round);
  g_autofree char *hint = mk_hint (&position, MK_HINT_NEXT_MOVE, NULL);

  for (int move = 0; move < MK_MAX_CARDS * MK_MAX_CARDS * 4; move++)
    {
      int from = move / 4 / MK_MAX_CARDS;
      int to = move / 4 % MK_MAX_CARDS;
      char picks[] = { (char) ('a' + from), "+-*/"[move % 4], (char) ('a' + to), '\0' };
      g_autofree char *step = NULL;
      g_autofree char *sentence = NULL;

      if (from == to || !mk_round_get_slot (round, from) || !mk_round_get_slot (round, to))
        continue;
      step = mk_notation_operation (mk_round_get_slot (round, from)->value, (MkOp) picks[1],
                                    mk_round_get_slot (round, to)->value);
      sentence = g_strdup_printf ("Try %s next.", step);
      if (g_str_equal (hint, sentence))
        {
          play (round, picks, NULL);
          return TRUE;
        }
    }
  return FALSE;
}

static void
test_hints_lead_to_a_win (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  int n_wins = 0;

  for (int i = 0; i < 400; i++)
    {
      MkDeal deal = { .puzzle = fixture_random_puzzle (rand, 4 + i % 2, MK_KING) };
      g_autoptr (MkRound) round = NULL;
      MkPosition position;
      gboolean possible;

      deal.puzzle.rules.any_cards = FALSE;
      round = mk_round_new (&deal);
      play (round, "a-b", NULL);
      position = mk_round_get_position (round);
      possible = plain_can_make (position.values, position.n_values, deal.puzzle.target,
                                 &deal.puzzle.rules);
      while (mk_round_get_state (round) == MK_ROUND_PLAYING && follow_hint (round))
        continue;
      g_assert_cmpint (mk_round_get_state (round) == MK_ROUND_WON, ==, possible);
      if (possible)
        plain_assert_solution (&deal.puzzle, mk_round_get_winning_sum (round));
      n_wins += possible;
    }
  g_assert_cmpint (n_wins, >, 50);
}

static gboolean
enter (MkRecords *records, const char *hand, const char *answers, guint32 time_ms)
{
  g_autoptr (MkRound) round = new_round (hand, (MkRules){ 0 });
  g_auto (GStrv) each = g_strsplit (answers, ";", -1);

  for (char **answer = each; *answer != NULL; answer++)
    {
      g_autoptr (MkJudgement) judgement =
          mk_judge (&mk_round_get_deal (round)->puzzle, *answer, NULL);

      mk_round_answer (round, judgement);
    }
  return mk_records_enter (records, round, MK_LEVEL_MEDIUM, time_ms);
}

static void
test_records (void)
{
  MkRecords records = { 0 };

  g_assert_true (enter (&records, "3 8", "3+8;3*8", 5000));
  g_assert_false (enter (&records, "3 8", "3*8", 6000));
  g_assert_true (enter (&records, "3 8", "3*8", 4000));
  g_assert_false (enter (&records, "3 7", "none", 100));
  g_assert_false (enter (&records, "3 8", "none;3*8", 100)); /* helped */
  g_assert_cmpuint (records.streak, ==, 4);

  g_assert_false (enter (&records, "3 8", "", 100)); /* skipped */
  g_assert_cmpuint (records.streak, ==, 0);
  g_assert_cmpuint (records.levels[MK_LEVEL_MEDIUM].solved, ==, 4);
  g_assert_cmpuint (records.levels[MK_LEVEL_MEDIUM].best_ms, ==, 4000);
  g_assert_cmpuint (records.levels[MK_LEVEL_EASY].solved, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/round/win", test_win);
  g_test_add_func ("/round/every-card-or-any", test_every_card_or_any);
  g_test_add_func ("/round/undo-and-restart", test_undo_and_restart);
  g_test_add_func ("/round/refusals-lose-nothing", test_refusals_lose_nothing);
  g_test_add_func ("/round/hints", test_hints);
  g_test_add_func ("/round/hints-lead-to-a-win", test_hints_lead_to_a_win);
  g_test_add_func ("/round/records", test_records);
  return g_test_run ();
}
