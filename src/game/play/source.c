/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/play/source.h"

#include "game/coach/coach.h"
#include "game/play/supply.h"

/* A lesson takes the easiest of this many hands, where they are quick to solve. */
#define N_EXAMPLES 8
#define MOST_CARDS_TO_COMPARE 5

struct MkSource
{
  GRand *rand;
  MkSupply *supplies[MK_HAND_UNSOLVABLE + 1]; /* each remembers the hands that it has dealt */
};

struct MkDraw
{
  MkSupply *wished; /* tried first, where there is one; it may have no hands */

  /* One of these: */
  MkSupply *supply;
  MkPlan *plan;
  MkPuzzle puzzle;

  int n_to_compare;
};

MkSource *
mk_source_new (guint32 seed)
{
  MkSource *self = g_new0 (MkSource, 1);

  self->rand = g_rand_new_with_seed (seed);
  return self;
}

void
mk_source_free (MkSource *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->supplies); i++)
    g_clear_pointer (&self->supplies[i], mk_supply_unref);
  g_rand_free (self->rand);
  g_free (self);
}

static MkSupply *
ref_supply (MkSource *self, const MkPlayChoice *game, MkHandKind want)
{
  const gboolean mixes = (int) game->mode < MK_N_LEVELS && game->mix_unsolvable;
  MkSupply **supply = &self->supplies[want];
  MkDealRequest request = game->request;

  request.want = want;
  request.seed = g_rand_int (self->rand);
  if (*supply == NULL || !mk_supply_matches (*supply, &request, mixes))
    {
      g_clear_pointer (supply, mk_supply_unref);
      *supply = mk_supply_new (&request, mixes);
    }
  return mk_supply_ref (*supply);
}

MkDraw *
mk_source_draw (MkSource *self, const MkPlayChoice *game, const MkSeries *series,
                const MkProgress *progress, gint64 date)
{
  MkDraw *draw = g_new0 (MkDraw, 1);

  if (game->mode == MK_MODE_FOR_YOU)
    {
      if (game->mix_unsolvable && series->n_played > 0
          && g_rand_int_range (self->rand, 0, MK_UNSOLVABLE_ONE_IN) == 0)
        draw->wished = ref_supply (self, game, MK_HAND_UNSOLVABLE);
      draw->plan = mk_coach_plan (progress, &game->request, date, g_rand_int (self->rand));
      return draw;
    }
  if (game->mode == MK_MODE_SPRINT)
    draw->wished = ref_supply (self, game, (MkHandKind) mk_series_get_level (series));
  draw->supply = ref_supply (
      self, game, (int) game->mode < MK_N_LEVELS ? (MkHandKind) game->mode : MK_HAND_SOLVABLE);
  return draw;
}

MkDraw *
mk_source_draw_example (MkSource *self, const MkPlayChoice *game)
{
  MkDraw *draw = g_new0 (MkDraw, 1);
  MkDealRequest request = game->request;

  /* A supply of its own leaves the clearest hands for the drill too. */
  request.want = MK_HAND_SOLVABLE;
  request.seed = g_rand_int (self->rand);
  draw->supply = mk_supply_new (&request, FALSE);
  draw->n_to_compare = request.n_cards <= MOST_CARDS_TO_COMPARE ? N_EXAMPLES : 1;
  return draw;
}

MkDraw *
mk_draw_new_for_puzzle (const MkPuzzle *puzzle)
{
  MkDraw *draw = g_new0 (MkDraw, 1);

  draw->puzzle = *puzzle;
  return draw;
}

void
mk_draw_free (MkDraw *self)
{
  g_clear_pointer (&self->wished, mk_supply_unref);
  g_clear_pointer (&self->supply, mk_supply_unref);
  g_clear_pointer (&self->plan, mk_plan_free);
  g_free (self);
}

static gboolean
is_clearer (const MkDeal *a, const MkDeal *b)
{
  if (mk_deal_is_dull (a) != mk_deal_is_dull (b))
    return mk_deal_is_dull (b);
  return a->difficulty.score < b->difficulty.score;
}

gboolean
mk_draw_deal (const MkDraw *self, MkDeal *deal, const MkStop *stop, GError **error)
{
  MkDeal other;

  if (self->wished != NULL && mk_supply_next (self->wished, deal, stop, NULL))
    return TRUE;
  if (self->plan != NULL)
    return mk_coach_deal (self->plan, deal, stop, error);
  if (self->supply == NULL)
    return mk_deal_for_puzzle (&self->puzzle, deal, stop);
  if (!mk_supply_next (self->supply, deal, stop, error))
    return FALSE;
  for (int i = 1; i < self->n_to_compare && mk_supply_next (self->supply, &other, stop, NULL); i++)
    if (is_clearer (&other, deal))
      *deal = other;
  return TRUE;
}
