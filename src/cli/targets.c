/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/targets.h"
#include "cli/command.h"

#include <glib/gi18n.h>
#include <stdlib.h>

typedef enum
{
  UNKNOWN,
  CANNOT_MAKE,
  CAN_MAKE,
} Answer;

/* Answers come in any order, and are held until those before them are printed. */
typedef struct
{
  const MkInvocation *invocation;
  MkPuzzle next; /* to be printed */
  int first;
  int last;
  guint8 *answers; /* from the first target on */
  gboolean any_made;
} Queue;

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

static void
on_found (int target, gboolean can_make, gpointer data)
{
  Queue *queue = data;

  queue->answers[target - queue->first] = can_make ? CAN_MAKE : CANNOT_MAKE;
  queue->any_made |= can_make;
  for (MkPuzzle *next = &queue->next;
       next->target <= queue->last && queue->answers[next->target - queue->first] != UNKNOWN;
       next->target++)
    print_target (queue->invocation, next, queue->answers[next->target - queue->first] == CAN_MAKE);
}

/* The solver asks only while it is at work, which is when a reader wants the lines so far. */
static gboolean
flush_or_stop (gpointer output)
{
  return !mk_output_flush (output);
}

static gboolean
print_targets (const MkInvocation *invocation, const MkPuzzle *puzzle, int from, int to)
{
  const MkStop stop = { flush_or_stop, invocation->output };
  g_autofree guint8 *answers = g_new0 (guint8, (gsize) (to - from + 1));
  Queue queue = { invocation, *puzzle, from, to, answers };

  queue.next.target = from;
  mk_map_targets (&puzzle->hand, &puzzle->rules, from, to, on_found, &queue, &stop);
  return queue.any_made;
}

int
mk_command_targets (const MkInvocation *invocation)
{
  g_autofree char *hand = g_strjoinv (" ", invocation->arguments);
  g_autoptr (GError) error = NULL;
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

  return print_targets (invocation, &puzzle, from, to) ? EXIT_SUCCESS : MK_EXIT_NEGATIVE;
}
