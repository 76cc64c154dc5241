/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "gui/widgets/confetti.h"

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
