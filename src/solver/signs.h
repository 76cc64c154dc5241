/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The search sees only magnitudes. This puts the real cards, with their signs, into its trees. */
#pragma once

#include "solver/leaves.h"
#include "solver/node.h"

/* A hand with both 3 and −3 has a choice of which goes where. This has a bit for each card of a
 * tree, from left to right, that takes a negative leaf while one is left; the others take a
 * positive one while one is left. */
typedef guint8 MkMinuses;

/* Looks for a way to place the signs of @leaves that lets @root be written with @sign. */
gboolean mk_signs_place (const MkLeaves *leaves, const MkNode *nodes, MkNodeId root, MkSign sign,
                         MkMinuses *minuses);

/* Spells @root with the labels of @leaves or, given @spares, as an indexed expression; that gets a
 * bit for each leaf that is a spare card. */
MkExpression mk_signs_spell (const MkLeaves *leaves, const MkNode *nodes, MkNodeId root,
                             MkSign sign, MkMinuses minuses, guint *spares);
