/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two cores with their spare cards can come to the same terms: 3 − 3 − (1 + 2), 1 + 2 − 3 − 3. */
#pragma once

#include "core/expression.h"

/* Whether @sum differs only in order from one that came before. It is remembered in *@seen, which
 * starts as NULL and is the caller's to unref. */
gboolean mk_is_reordering (GHashTable **seen, const MkExpression *sum);

/* Scatters bits, so that sums of hashes do not collide. */
static inline guint64
mk_scramble (guint64 bits)
{
  bits = (bits ^ bits >> 31) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15) + 1;
  return (bits ^ bits >> 29) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
}
