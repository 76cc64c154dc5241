/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Spells a solver's node out as an expression. */
#pragma once

#include "core/expression.h"
#include "solver/node.h"

/* The node @id with a value of @sign, which its rated operands must allow. */
MkExpression mk_spell_node (const MkNode *nodes, MkNodeId id, MkSign sign);

/* The same, and quicker, for a positive value of cards that are not negative. */
MkExpression mk_spell_magnitude (const MkNode *nodes, MkNodeId id);
