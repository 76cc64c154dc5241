/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/expression.h"
#include "core/stop.h"
#include "support/random-puzzles.h"

/* The rows of a file in tests/data, less its header, each a GStrv. */
GPtrArray *fixture_read_table (const char *name);

/* Under the classic rules. */
MkPuzzle fixture_puzzle (const char *hand, int target);

/* Steps through the sorted hands of 1 to @max_card, from all ones. Returns FALSE after the last. */
gboolean fixture_next_hand (MkHand *hand, int max_card);

/* Asks to stop once it has been polled more than *@polls_left times. */
MkStop fixture_stop_after (int *polls_left);

/* From ASCII such as "8/(3-8/3)" or "(-6)^2". */
MkExpression fixture_sum (const char *ascii);

/* Asserts that @sum is written as @ascii. */
void fixture_assert_sum (const MkExpression *sum, const char *ascii);
