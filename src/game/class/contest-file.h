/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A contest as the text of a key file. docs/files.md has the format. */
#pragma once

#include "game/class/contest.h"

#define MK_CONTEST_FORMAT 1

#define MK_CONTEST_ERROR (mk_contest_error_quark ())

typedef enum
{
  MK_CONTEST_ERROR_DAMAGED,
  MK_CONTEST_ERROR_LATER_FORMAT,
} MkContestError;

GQuark mk_contest_error_quark (void);

char *mk_contest_write (const MkContest *contest);

/* @text is any bytes. The contest comes back paused, with nobody holding the buzzer. */
MkContest *mk_contest_read (const char *text, gsize length, const MkClock *clock, GError **error);
