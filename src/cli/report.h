/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Solves one puzzle, and prints what was found in the format that was asked for. */
#pragma once

#include "cli/command.h"

/* Prints at most @limit solutions. Returns the exit status. */
int mk_report_solutions (const MkInvocation *invocation, const MkPuzzle *puzzle, int limit);
