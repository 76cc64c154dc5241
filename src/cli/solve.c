/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/line-reader.h"
#include "cli/report.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int
answer_line (const MkInvocation *invocation, const MkLineReader *reader, int limit)
{
  g_autoptr (GError) error = NULL;
  MkPuzzle puzzle;

  if (mk_command_read_line (invocation, reader->number, reader->line, (gssize) reader->length,
                            &puzzle, &error))
    return mk_report_solutions (invocation, &puzzle, limit);
  if (error->code == MK_INPUT_ERROR_EMPTY)
    return EXIT_SUCCESS;
  return mk_command_refuse_hand (invocation, reader->number, error);
}

static int
answer_lines (const MkInvocation *invocation, int limit)
{
  g_autofree MkLineReader *reader = g_new0 (MkLineReader, 1);
  gboolean prompts = isatty (STDIN_FILENO);
  int status = EXIT_SUCCESS;

  if (prompts)
    fprintf (stderr, "%s\n", _ ("Type a hand, such as 3 3 8 8. Ctrl+C quits."));
  while (invocation->output->error == 0)
    {
      if (prompts && mk_output_flush (invocation->output))
        fputs (_ ("Cards: "), stderr);
      if (!mk_line_reader_next (reader, invocation->output))
        break;
      const int line_status = answer_line (invocation, reader, limit);
      status = MAX (status, line_status);
    }
  if (prompts)
    fputc ('\n', stderr);
  if (reader->error == 0)
    return status;
  g_autofree char *message =
      g_strdup_printf (_ ("Cannot read the input: %s"), g_strerror (reader->error));
  return mk_complain (message);
}

int
mk_command_solve (const MkInvocation *invocation)
{
  g_autofree char *hand = g_strjoinv (" ", invocation->arguments);
  g_autoptr (GError) error = NULL;
  int limit = G_MAXINT;
  MkPuzzle puzzle;

  if (!mk_options_read_number ("--limit", invocation->limit, 0, G_MAXINT, &limit, &error))
    return mk_complain (error->message);
  if (invocation->arguments[0] == NULL)
    return answer_lines (invocation, limit);
  if (!mk_command_read_puzzle (invocation, hand, &puzzle))
    return MK_EXIT_TROUBLE;
  return mk_report_solutions (invocation, &puzzle, limit);
}
