/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/command.h"
#include "solver/solver.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static void
print_target (const MkInvocation *invocation, const MkPuzzle *puzzle, gboolean can_make)
{
  if (invocation->format == MK_FORMAT_BOOL)
    mk_command_say (invocation, can_make);
  else if (can_make && invocation->format == MK_FORMAT_JSON)
    {
      mk_output_json_puzzle (invocation->output, puzzle);
      mk_output_text (invocation->output, "}\n");
    }
  else if (can_make)
    {
      mk_output_number (invocation->output, puzzle->target);
      mk_output_text (invocation->output, "\n");
    }
}

int
mk_command_targets (const MkInvocation *invocation)
{
  g_autofree char *hand = g_strjoinv (" ", invocation->arguments);
  g_autoptr (MkSolver) solver = NULL;
  g_autoptr (GError) error = NULL;
  int status = MK_EXIT_NEGATIVE;
  int from = 1;
  int to = 100;
  MkPuzzle puzzle;

  if (!mk_options_read_number ("--from", invocation->from, -MK_MAX_TARGET, MK_MAX_TARGET, &from,
                               &error)
      || !mk_options_read_number ("--to", invocation->to, -MK_MAX_TARGET, MK_MAX_TARGET, &to,
                                  &error))
    return mk_complain (error->message);
  if (from > to)
    return mk_complain (_ ("--from must not be greater than --to, which is 100 unless given."));
  if (!mk_command_read_puzzle (invocation, hand, &puzzle))
    return MK_EXIT_TROUBLE;

  solver = mk_solver_new (&puzzle.hand, &puzzle.rules, NULL);
  for (puzzle.target = from; puzzle.target <= to && invocation->output->error == 0; puzzle.target++)
    {
      gboolean can_make = mk_solver_try (solver, puzzle.target) == MK_SOLVABLE;

      print_target (invocation, &puzzle, can_make);
      if (can_make)
        status = EXIT_SUCCESS;
      /* Large hands are slow enough for a reader to want each line as it comes. */
      if (puzzle.hand.n_cards >= MK_MAX_CARDS - 1)
        mk_output_flush (invocation->output);
    }
  return status;
}
