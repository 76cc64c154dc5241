/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/board/hint.h"
#include "support/fixtures.h"
#include "support/plain-search.h"
#include "support/random-puzzles.h"
#include "wording/teaching.h"

#include <string.h>

static MkHint
find_hint (const MkBoard *board, MkHintKind stage)
{
  MkHint hint;

  g_assert_true (mk_hint_find (board, stage, (MkTechnique){ 0 }, &hint, NULL));
  return hint;
}

static void
test_words (void)
{
  static const char *const cases[][2] = {
    { "1 1 1 8", "Make 3 × 8. Make 3 from 1, 1, 1, then multiply by 8." },
    { "3 3 8 8", "Use a fraction. Make 1/3 from 3, 3, 8, then work out 8 ÷ (1/3)." },
    { "5 5 5 5", "Go over, then take away. Make 25 from 5, 5, and aim for 25 − 1." },
    { "4 5 5 6", "Make 4 × 6. Work out 4 × 6, and make 0 or 1 from the rest." },
    { "1 1 1 1", "This hand has no solution." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const MkPuzzle puzzle = fixture_puzzle (cases[i][0], 24);
      const MkBoard board = mk_board_new (&puzzle);
      const MkHint hint = find_hint (&board, MK_HINT_IDEA);
      g_autofree char *words = mk_word_hint (&hint, &board);

      g_assert_cmpstr (words, ==, cases[i][1]);
    }
}

/* With the cards that are not in @left_out. */
static gboolean
can_make (const MkBoard *board, guint left_out, int target)
{
  MkFraction values[MK_MAX_CARDS];
  int n_values = 0;

  for (int slot = 0; slot < MK_MAX_CARDS; slot++)
    if (mk_board_has_card (board, slot) && (left_out >> slot & 1) == 0)
      values[n_values++] = mk_expression_get_value (&board->slots[slot]);
  return plain_can_make (values, n_values, target, &board->puzzle.rules);
}

/* The step that the idea names must be the marked one of the answer that would be shown. */
static void
assert_idea_is_in_plan (const MkBoard *board)
{
  const MkHint idea = find_hint (board, MK_HINT_IDEA);
  MkStep marked;

  if (idea.kind != MK_HINT_IDEA || idea.step.op == MK_OP_NONE)
    return;
  plain_assert_solution (&board->puzzle, &idea.plan.sum);
  marked = mk_expression_get_steps (&idea.plan.sum).at[idea.plan.key_step];
  g_assert_cmpint (marked.op, ==, idea.step.op);
  g_assert_true (mk_fraction_equal (marked.left, idea.step.left));
  g_assert_true (mk_fraction_equal (marked.right, idea.step.right));
}

static void
test_hints_lead_to_a_win (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  int n_wins = 0;

  for (int i = 0; i < 600; i++)
    {
      MkPuzzle puzzle =
          fixture_random_puzzle (rand, 4 + i % 2, i % 10 == 0 ? MK_MAX_CARD : MK_KING);
      MkBoard board;
      gboolean possible;

      if (i % 3 == 0)
        fixture_random_signs (rand, &puzzle.hand);
      puzzle.rules.powers = i % 8 == 0;
      board = mk_board_new (&puzzle);
      mk_board_move (&board, (MkMove){ 0, MK_OP_SUBTRACT, 1 });
      possible = can_make (&board, 0, puzzle.target);
      assert_idea_is_in_plan (&board);
      for (MkHint hint; !mk_board_is_won (&board)
                        && (hint = find_hint (&board, MK_HINT_NEXT_MOVE)).kind != MK_HINT_DEAD_END;)
        {
          const MkMove move = { g_bit_nth_lsf (hint.left_slots, -1), hint.step.op,
                                g_bit_nth_lsf (hint.right_slots, -1) };

          if (hint.kind == MK_HINT_PICK_TARGET)
            mk_board_pick_slot (&board, move.from);
          else
            g_assert_cmpint (mk_board_move (&board, move).fault, ==, MK_FAULT_NONE);
        }
      g_assert_cmpint (mk_board_is_won (&board), ==, possible);
      n_wins += possible;
    }
  g_assert_cmpint (n_wins, >, 100);
}

static gboolean
can_cancel_rest (const MkBoard *board, guint slots)
{
  return can_make (board, slots, 0) || can_make (board, slots, 1);
}

/* Returns whether the idea speaks of spare cards, having checked what it says of them. */
static gboolean
check_spares (const MkBoard *board, MkTechnique technique)
{
  const MkFraction target = { board->puzzle.target, 1 };
  g_autofree char *words = NULL;
  MkHint hint;

  g_assert_true (mk_hint_find (board, MK_HINT_IDEA, technique, &hint, NULL));
  words = mk_word_hint (&hint, board);
  if (strstr (words, ", and make 0 or 1") == NULL)
    return FALSE;
  g_test_message ("%s", words);
  if (hint.step.op != MK_OP_NONE)
    {
      g_assert_true (mk_fraction_equal (hint.step.result, target));
      g_assert_true (can_cancel_rest (board, hint.left_slots | hint.right_slots));
      return TRUE;
    }
  for (int slot = 0; slot < MK_MAX_CARDS; slot++)
    if (mk_board_has_card (board, slot)
        && mk_fraction_equal (mk_expression_get_value (&board->slots[slot]), target)
        && can_cancel_rest (board, 1U << slot))
      return TRUE;
  g_test_fail_printf ("no card can be kept: %s", words);
  return TRUE;
}

static void
test_spares_can_be_cancelled (void)
{
  static const int targets[] = { 24, 24, 0, 1, 6, -6, 12 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  int n_checked = 0;

  for (int i = 0; i < (g_test_thorough () ? 60000 : 1500); i++)
    {
      MkPuzzle puzzle = fixture_random_puzzle (rand, g_rand_int_range (rand, 3, 6), 8);
      MkBoard board;

      if (g_rand_boolean (rand))
        fixture_random_signs (rand, &puzzle.hand);
      puzzle.target = targets[i % (int) G_N_ELEMENTS (targets)];
      puzzle.rules.powers = i % 4 == 0;
      board = mk_board_new (&puzzle);
      if (g_rand_boolean (rand))
        mk_board_move (&board, (MkMove){ 0, i % 3 == 0 ? MK_OP_DIVIDE : MK_OP_MULTIPLY, 1 });
      n_checked += check_spares (&board, (MkTechnique){ 0 });
      n_checked += check_spares (&board, (MkTechnique){ MK_TECHNIQUE_CANCEL });
    }
  g_assert_cmpint (n_checked, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint/words", test_words);
  g_test_add_func ("/hint/hints-lead-to-a-win", test_hints_lead_to_a_win);
  g_test_add_func ("/hint/spares-can-be-cancelled", test_spares_can_be_cancelled);
  return g_test_run ();
}
