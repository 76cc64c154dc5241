/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/command.h"

#include "text/hand-parser.h"

#include <glib/gi18n.h>

int
mk_command_refuse_hand (const MkInvocation *invocation, gint64 line, const GError *error)
{
  MkOutput *output = invocation->output;
  g_autofree char *message =
      line == 0 ? g_strdup (error->message)
                : g_strdup_printf (_ ("line %lld: %s"), (long long) line, error->message);

  if (invocation->format == MK_FORMAT_BOOL)
    mk_output_text (output, "Error\n");
  else if (invocation->format == MK_FORMAT_JSON)
    {
      mk_output_text (output, "{\"line\":");
      mk_output_number (output, MAX (line, 1));
      mk_output_text (output, ",\"error\":\"");
      mk_output_text (output, mk_input_error_name ((MkInputError) error->code));
      mk_output_text (output, "\"}\n");
    }
  /* Keeps the two streams in order where they go to one place. */
  mk_output_flush (output);
  return mk_complain (message);
}

gboolean
mk_command_read_puzzle (const MkInvocation *invocation, const char *hand, MkPuzzle *puzzle)
{
  g_autoptr (GError) error = NULL;

  *puzzle = invocation->puzzle;
  if (mk_hand_parse (hand, -1, invocation->puzzle.hand.n_cards, &puzzle->hand, &error))
    return TRUE;
  mk_command_refuse_hand (invocation, 0, error);
  return FALSE;
}

void
mk_command_say (const MkInvocation *invocation, gboolean truth)
{
  mk_output_text (invocation->output, truth ? "True\n" : "False\n");
}
