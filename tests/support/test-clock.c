/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/test-clock.h"

#define START_DATE 1780315200

static gint64
read_ms (gpointer self)
{
  return ((TestClock *) self)->ms;
}

static gint64
read_date (gpointer self)
{
  return START_DATE + ((TestClock *) self)->ms / 1000;
}

void
test_clock_init (TestClock *self)
{
  *self = (TestClock){ { read_ms, read_date, self }, 0 };
}
