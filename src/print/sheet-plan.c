/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "print/sheet-plan.h"

#include "game/dealing/dice.h"

#define MOST_CARDS_IN_HALF_A_ROW 5
#define SHORT_HAND_CHARACTERS 12 /* four cards of two digits, with a space for each */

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
    .has_one_target = TRUE,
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
}

static int
count_cells (MkGrid grid)
{
  g_assert (grid.columns > 0 && grid.rows > 0);
  return grid.columns * grid.rows;
}

MkSheetPlan
mk_sheet_plan (const MkSheetOptions *options, const MkHandSource *source)
{
  MkSheetPlan self = { 0 };

  g_return_val_if_fail (options != NULL && source != NULL, self);
  g_return_val_if_fail (options->layout < MK_N_LAYOUTS, self);
  g_return_val_if_fail (options->n_versions >= 1 && options->n_versions <= MK_SHEET_MAX_VERSIONS,
                        self);
  self = source->listed != NULL ? survey_list (source->listed, source->count)
                                : survey_request (&source->request);
  self.count = source->count;
  self.n_versions = options->n_versions;
  choose_grids (&self, options->layout);
  self.n_puzzle_pages = divide_up (self.count, count_cells (self.puzzles));
  self.n_key_pages = options->has_key ? divide_up (self.count, count_cells (self.answers)) : 0;
  self.n_pages = self.n_versions * (self.n_puzzle_pages + self.n_key_pages);
  return self;
}

MkSheetPage
mk_sheet_plan_get_page (const MkSheetPlan *self, int index)
{
  MkSheetPage page = { 0 };
  int n_in_a_version;

  g_return_val_if_fail (self != NULL && index >= 0 && index < self->n_pages, page);
  page.is_key = index >= self->n_versions * self->n_puzzle_pages;
  if (page.is_key)
    index -= self->n_versions * self->n_puzzle_pages;
  n_in_a_version = page.is_key ? self->n_key_pages : self->n_puzzle_pages;
  page.version = index / n_in_a_version;
  page.grid = page.is_key ? self->answers : self->puzzles;
  page.first = index % n_in_a_version * count_cells (page.grid);
  page.count = MIN (count_cells (page.grid), self->count - page.first);
  return page;
}

/* The hands stand in one shuffled ring, and each version turns it by one more place. The ring
 * depends on the count alone, so that a lost key can be printed again. */
int *
mk_sheet_plan_order (const MkSheetPlan *self, int version)
{
  g_autofree int *ring = NULL;
  MkDice dice;
  int *order;

  g_return_val_if_fail (self != NULL && version >= 0 && version < self->n_versions, NULL);
  ring = g_new0 (int, (gsize) self->count);
  for (int i = 0; i < self->count; i++)
    ring[i] = i;
  mk_dice_init (&dice, (guint32) self->count);
  mk_dice_shuffle (&dice, ring, self->count);
  order = g_new0 (int, (gsize) self->count);
  for (int i = 0; i < self->count; i++)
    order[ring[i]] = ring[(i + version) % self->count];
  return order;
}
