/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells which distinct solution a sum is, by the definition in docs/solutions.md. A core is known
 * by a fingerprint, which order and signs do not change. */
#pragma once

#include "core/expression.h"

/* Of a sum as it stands. */
guint64 mk_core_fingerprint (const MkExpression *core);

/* A set of those of all that is left as idle groups are struck out of @sum, in any order. */
GHashTable *mk_cores_of (const MkExpression *sum);
