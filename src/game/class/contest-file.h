/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A run as a key file. docs/files.md has the format. Format 1 is release 2.0's contest.ini. */
#pragma once

#include "game/class/contest.h"

GBytes *mk_contest_write (const MkContest *contest);

/* It comes back paused, with nobody holding the buzzer. Fails with an MK_STORED_ERROR. */
MkContest *mk_contest_read (GBytes *bytes, const MkClock *clock, GError **error);
