/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules of a puzzle, in the user's language. */
#pragma once

#include "core/puzzle.h"

/* A list of what differs from the classic game, or "". */
char *mk_word_house_rules (const MkPuzzle *puzzle);
