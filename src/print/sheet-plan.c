/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/sheet-plan.h"

#define MOST_CARDS_IN_HALF_A_ROW 5
#define SHORT_HAND_CHARACTERS 16 /* four signed cards of two digits, with a space for each */
#define LINES_OF_FULL_KEY 44
/* A page takes a fifth more rows, if that saves a page. */
#define TIGHTENING 5

/* A sheet of a few puzzles has larger ones, until its rows are as few as this. */
static const int fewest_rows[MK_N_LAYOUTS] = {
  [MK_LAYOUT_CARDS] = 6,
  [MK_LAYOUT_STEPS] = G_MAXINT,
  [MK_LAYOUT_COMPACT] = 15,
};

static int
divide_up (int count, int size)
{
  return (count + size - 1) / size;
}

static int
count_characters (int card)
{
  return (card < 0) + 1 + (ABS (card) > 9) + (ABS (card) > 99);
}

static MkSheetPlan
survey_request (const MkDealRequest *request)
{
  return (MkSheetPlan){
    .has_one_target = request->targets == NULL,
    .target = request->target,
    .has_one_set_of_rules = TRUE,
    .rules = request->rules,
    .most_cards = request->n_cards,
    .longest_card = count_characters (request->max_card) + (request->rules.negatives ? 1 : 0),
  };
}

/* How its hand was dealt makes no difference to whoever solves a puzzle. */
static MkRules
get_solving_rules (const MkPuzzle *puzzle)
{
  MkRules rules = puzzle->rules;

  rules.negatives = FALSE;
  return rules;
}

static MkSheetPlan
survey_list (const MkPuzzle *puzzles, int count)
{
  MkSheetPlan self = { TRUE, puzzles->target, TRUE, get_solving_rules (puzzles) };

  for (const MkPuzzle *puzzle = puzzles; puzzle < puzzles + count; puzzle++)
    {
      const MkRules rules = get_solving_rules (puzzle);

      self.has_one_target &= puzzle->target == self.target;
      self.has_one_set_of_rules &= mk_rules_equal (&rules, &self.rules);
      self.most_cards = MAX (self.most_cards, puzzle->hand.n_cards);
      for (int i = 0; i < puzzle->hand.n_cards; i++)
        self.longest_card = MAX (self.longest_card, count_characters (puzzle->hand.cards[i]));
    }
  if (!self.has_one_set_of_rules)
    self.rules = (MkRules){ 0 };
  return self;
}

gboolean
mk_sheet_plan_has_short_hands (const MkSheetPlan *self)
{
  return self->most_cards * (self->longest_card + 1) <= SHORT_HAND_CHARACTERS;
}

static void
tighten (MkGrid *grid, int count)
{
  const int n_pages = divide_up (count, grid->columns * grid->rows);
  const int rows = divide_up (count, grid->columns * MAX (n_pages - 1, 1));

  if (n_pages > 1 && rows <= grid->rows + grid->rows / TIGHTENING)
    grid->rows = rows;
}

static void
choose_grids (MkSheetPlan *self, MkLayout layout)
{
  /* By the number of cards. Each leaves about 8 mm for a step. */
  static const int rows_of_steps[MK_MAX_CARDS + 1] = { [2] = 8, 6, 5, 4, 3, 3, 3 };
  const gboolean fits_half = self->most_cards <= MOST_CARDS_IN_HALF_A_ROW;

  if (layout == MK_LAYOUT_CARDS)
    {
      self->puzzles = (MkGrid){ fits_half ? 2 : 1, 10 };
      self->answers = (MkGrid){ 1, 30 };
    }
  else if (layout == MK_LAYOUT_STEPS)
    {
      self->puzzles = (MkGrid){ 2, rows_of_steps[self->most_cards] };
      self->answers = (MkGrid){ 1, 20 };
    }
  else
    {
      self->puzzles = (MkGrid){ 2, mk_sheet_plan_has_short_hands (self) ? 25 : 20 };
      self->answers = fits_half ? self->puzzles : (MkGrid){ 1, 40 };
    }
  self->puzzles.rows = MIN (self->puzzles.rows, MAX (divide_up (self->count, self->puzzles.columns),
                                                     fewest_rows[layout]));
  tighten (&self->puzzles, self->count);
  tighten (&self->answers, self->count);
}

MkSheetPlan
mk_sheet_plan (const MkSheetOptions *options, const MkSet *set)
{
  MkSheetPlan self = set->puzzles != NULL ? survey_list (set->puzzles, set->count)
                                          : survey_request (&set->request);

  self.count = set->count;
  choose_grids (&self, options->layout);
  self.sums_in_a_line =
      self.most_cards <= MK_DEFAULT_CARDS ? 3 : 1 + (self.most_cards <= MOST_CARDS_IN_HALF_A_ROW);
  if (options->key == MK_KEY_ALL)
    self.answers = (MkGrid){ 1, LINES_OF_FULL_KEY };
  return self;
}
