/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/play/supply.h"

#include "game/dealing/dice.h"

struct MkSupply
{
  MkDealRequest request;
  gboolean mix_unsolvable;

  GMutex lock;
  MkDice dice;
  MkDealer *solvable;
  MkDealer *unsolvable; /* NULL once it has run out */
  gboolean has_dealt;
};

static MkDealer *
new_dealer (MkSupply *self, MkHandKind want)
{
  MkDealRequest request = self->request;

  request.want = want;
  request.seed = mk_dice_next (&self->dice);
  return mk_dealer_new (&request);
}

static void
drop_dealers (MkSupply *self)
{
  g_clear_pointer (&self->solvable, mk_dealer_free);
  g_clear_pointer (&self->unsolvable, mk_dealer_free);
}

static void
start_over (MkSupply *self)
{
  drop_dealers (self);
  self->solvable = new_dealer (self, self->request.want);
  if (self->mix_unsolvable)
    self->unsolvable = new_dealer (self, MK_HAND_UNSOLVABLE);
  self->has_dealt = FALSE;
}

MkSupply *
mk_supply_new (const MkDealRequest *request, gboolean mix_unsolvable)
{
  MkSupply *self;

  g_return_val_if_fail (request != NULL, NULL);
  self = g_atomic_rc_box_new0 (MkSupply);
  self->request = *request;
  self->mix_unsolvable = mix_unsolvable;
  mk_dice_init (&self->dice, request->seed);
  g_mutex_init (&self->lock);
  start_over (self);
  return self;
}

MkSupply *
mk_supply_ref (MkSupply *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MkSupply *self = data;

  drop_dealers (self);
  g_mutex_clear (&self->lock);
}

void
mk_supply_unref (MkSupply *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
mk_supply_matches (const MkSupply *self, const MkDealRequest *request, gboolean mix_unsolvable)
{
  const MkDealRequest *own;

  g_return_val_if_fail (self != NULL && request != NULL, FALSE);
  own = &self->request;
  return own->n_cards == request->n_cards && own->max_card == request->max_card
         && own->target == request->target && own->want == request->want
         && mk_technique_equal (own->technique, request->technique)
         && mk_rules_equal (&own->rules, &request->rules) && self->mix_unsolvable == mix_unsolvable;
}

static gboolean
deal_next (MkSupply *self, MkDeal *deal, const MkStop *stop, GError **error)
{
  /* The first hand is solvable, so that a request that nothing fits fails at once. */
  if (self->has_dealt && self->unsolvable != NULL
      && mk_dice_below (&self->dice, MK_UNSOLVABLE_ONE_IN) == 0)
    {
      if (mk_dealer_next (self->unsolvable, deal, stop, NULL))
        return TRUE;
      if (!mk_stop_requested (stop))
        g_clear_pointer (&self->unsolvable, mk_dealer_free);
    }

  if (self->has_dealt)
    {
      if (mk_dealer_next (self->solvable, deal, stop, NULL))
        return TRUE;
      if (!mk_stop_requested (stop))
        start_over (self);
    }
  if (!mk_dealer_next (self->solvable, deal, stop, error))
    return FALSE;
  self->has_dealt = TRUE;
  return TRUE;
}

gboolean
mk_supply_next (MkSupply *self, MkDeal *deal, const MkStop *stop, GError **error)
{
  gboolean dealt;

  g_return_val_if_fail (self != NULL && deal != NULL, FALSE);
  g_mutex_lock (&self->lock);
  dealt = deal_next (self, deal, stop, error);
  g_mutex_unlock (&self->lock);
  return dealt;
}
