/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells sums apart, by the definitions in docs/solutions.md. A core is known
 * by a fingerprint, which order and signs do not change. */
#pragma once

#include "core/expression.h"

/* Two cores with their spare cards can come to the same terms: 3 − 3 − (1 + 2), 1 + 2 − 3 − 3. */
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

/* Of a sum as it stands. */
guint64 mk_core_fingerprint (const MkExpression *core);

/* A set of those of all that is left as idle groups are struck out of @sum, in any order. */
GHashTable *mk_cores_of (const MkExpression *sum);
