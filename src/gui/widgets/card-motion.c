/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/card-motion.h"

#define N_PIECES 56

/* Steps of these never fall into a pattern, and so stand in for chance. */
#define GOLDEN_ANGLE 2.39996
#define ROOT_OF_TWO 1.41421

void
mk_confetti_draw (GtkSnapshot *snapshot, const graphene_rect_t *source, double ms)
{
  static const GdkRGBA colours[] = {
    { 1, 0.83F, 0.37F, 1 }, { 1, 0.45F, 0.45F, 1 },    { 1, 1, 1, 1 },
    { 0.45F, 0.8F, 1, 1 },  { 0.65F, 0.95F, 0.5F, 1 }, { 1, 0.83F, 0.37F, 1 },
  };
  const double age = CLAMP (ms / MK_CONFETTI_MS, 0, 1);
  const double spread = 1 - pow (1 - age, 3);
  const double unit = source->size.width;
  graphene_point_t centre;

  graphene_rect_get_center (source, &centre);
  for (int i = 0; i < N_PIECES; i++)
    {
      const double reach = unit * spread * (0.55 + 0.45 * fmod (i * ROOT_OF_TWO, 1));
      const float size = (float) (unit * 0.085 * MIN (3 * (1 - age), 1));

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot, &GRAPHENE_POINT_INIT (centre.x + (float) (2.1 * reach * cos (i * GOLDEN_ANGLE)),
                                          centre.y
                                              + (float) (0.85 * reach * sin (i * GOLDEN_ANGLE)
                                                         + unit * 0.3 * (age * age - spread / 2))));
      gtk_snapshot_rotate (snapshot, (float) (i * 47 + age * (i % 2 == 0 ? 420 : -420)));
      gtk_snapshot_append_color (snapshot, &colours[(gsize) i % G_N_ELEMENTS (colours)],
                                 &GRAPHENE_RECT_INIT (-size / 2, -size / 4, size, size / 2));
      gtk_snapshot_restore (snapshot);
    }
}

/* A narrowed card is slow to draw, so few turn at once. */
#define FLIP_MS 220.0
#define DEAL_MS 580.0
#define SLIDE_MS 230.0
#define SWELL_MS 150.0
#define TO_THE_CENTRE_MS 330.0

/* How much a card swells as another joins it or leaves it. */
#define SWELL 1.14F

void
mk_picture_clear (MkPicture *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
}

void
mk_picture_draw (const MkPicture *self, GtkSnapshot *snapshot, const graphene_rect_t *place)
{
  if (self->node == NULL || place->size.width < 1)
    return;
  gtk_snapshot_save (snapshot);
  /* Whole pixels are copied, where fractions would be resampled. */
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (roundf (place->origin.x), roundf (place->origin.y)));
  gtk_snapshot_scale (snapshot, place->size.width / self->home.size.width,
                      place->size.height / self->home.size.height);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (-self->home.origin.x, -self->home.origin.y));
  gtk_snapshot_append_node (snapshot, self->node);
  gtk_snapshot_restore (snapshot);
}

void
mk_card_motion_clear (MkCardMotion *self)
{
  for (int slot = 0; slot < MK_MAX_CARDS; slot++)
    mk_picture_clear (&self->old[slot]);
}

double
mk_card_motion_get_duration_ms (const MkCardMotion *self)
{
  if (self->is_deal)
    return DEAL_MS;
  return SLIDE_MS + (self->is_win ? MK_CONFETTI_MS : SWELL_MS);
}

static graphene_rect_t
scaled (graphene_rect_t place, float across, float down)
{
  graphene_rect_inset (&place, place.size.width * (1 - across) / 2,
                       place.size.height * (1 - down) / 2);
  return place;
}

static void
glide (const MkPicture *picture, graphene_rect_t from, graphene_rect_t to, double progress,
       GtkSnapshot *snapshot)
{
  const double left = 1 - CLAMP (progress, 0, 1);
  graphene_rect_t place;

  graphene_rect_interpolate (&from, &to, 1 - left * left * left, &place);
  mk_picture_draw (picture, snapshot, &place);
}

static double
get_flip (const MkCardMotion *self, int slot, double ms)
{
  const double between_flips = (DEAL_MS - FLIP_MS) / MAX (self->after.puzzle.hand.n_cards - 1, 1);

  return (ms - slot * between_flips) / FLIP_MS;
}

gboolean
mk_card_motion_hides (const MkCardMotion *self, int slot, double ms)
{
  return self->is_deal && get_flip (self, slot, ms) < 0.5;
}

static void
flip (const MkPicture *face, GdkTexture *back, double progress, GtkSnapshot *snapshot)
{
  const double angle = G_PI * CLAMP (progress, 0, 1);
  const graphene_rect_t place =
      scaled (face->place, (float) fabs (cos (angle)), 1 + 0.08F * (float) sin (angle));

  if (angle > G_PI_2)
    mk_picture_draw (face, snapshot, &place);
  else if (place.size.width >= 1)
    gtk_snapshot_append_texture (snapshot, back, &place);
}

static gboolean
has_changed (const MkCardMotion *self, int slot)
{
  return !mk_expression_equal (&self->before.slots[slot], &self->after.slots[slot]);
}

static void
draw_merge (const MkCardMotion *self, int slot, const MkPicture *now, double ms,
            GtkSnapshot *snapshot)
{
  const MkPicture *old = &self->old[slot];
  const int holder = mk_board_find_holder (&self->after, slot);
  const graphene_rect_t meeting =
      self->old[holder].node != NULL ? self->old[holder].place : now[holder].place;

  if (ms < SLIDE_MS)
    glide (old, old->place, meeting, ms / SLIDE_MS, snapshot);
  else
    glide (&now[slot], scaled (meeting, SWELL, SWELL), now[slot].place,
           (ms - SLIDE_MS) / (self->is_win ? TO_THE_CENTRE_MS : SWELL_MS), snapshot);
}

/* A merge, backwards. */
static void
draw_split (const MkCardMotion *self, int slot, const MkPicture *now, double ms,
            GtkSnapshot *snapshot)
{
  const MkPicture *old = &self->old[slot];

  if (ms < SWELL_MS)
    glide (old, old->place, scaled (old->place, SWELL, SWELL), ms / SWELL_MS, snapshot);
  else
    glide (&now[slot], self->old[mk_board_find_holder (&self->before, slot)].place, now[slot].place,
           (ms - SWELL_MS) / SLIDE_MS, snapshot);
}

/* What travels lies on top of what it travels to or from, and that on top of the rest. */
static int
layer_of (const MkCardMotion *self, int slot)
{
  if (!has_changed (self, slot))
    return slot == self->after.picked_slot;
  return mk_board_has_card (&self->before, slot) && mk_board_has_card (&self->after, slot) ? 1 : 2;
}

static void
draw_slot (const MkCardMotion *self, int slot, const MkPicture *now, GdkTexture *back, double ms,
           GtkSnapshot *snapshot)
{
  if (self->is_deal)
    flip (&now[slot], back, get_flip (self, slot, ms), snapshot);
  else if (!has_changed (self, slot))
    glide (&now[slot], self->old[slot].place, now[slot].place, ms / SLIDE_MS, snapshot);
  else if (self->after.n_moves >= self->before.n_moves)
    draw_merge (self, slot, now, ms, snapshot);
  else
    draw_split (self, slot, now, ms, snapshot);
}

void
mk_card_motion_draw (const MkCardMotion *self, const MkPicture *now, GdkTexture *back, double ms,
                     GtkSnapshot *snapshot)
{
  if (self->is_win && ms > SLIDE_MS)
    mk_confetti_draw (snapshot, &now[self->after.picked_slot].place, ms - SLIDE_MS);
  for (int layer = 0; layer <= 2; layer++)
    for (int slot = 0; slot < self->after.puzzle.hand.n_cards; slot++)
      if (layer_of (self, slot) == layer)
        draw_slot (self, slot, now, back, ms, snapshot);
}
