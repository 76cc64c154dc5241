/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A clock that stands still until a test moves it. */
#pragma once

#include "system/clock.h"

typedef struct
{
  MkClock clock;
  gint64 ms; /* since noon on a day in 2026 */
} TestClock;

void test_clock_init (TestClock *self);
