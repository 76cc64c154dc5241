/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/board/board-work.h"

MkBoardWork *
mk_board_work_new (const MkBoardWork *work)
{
  MkBoardWork *self = g_memdup2 (work, sizeof *work);

  self->answer = g_strdup (work->answer);
  return self;
}

void
mk_board_work_free (gpointer work)
{
  g_free ((char *) ((MkBoardWork *) work)->answer);
  g_free (work);
}

gpointer
mk_board_work_hint (gpointer work, const MkStop *stop, GError **error)
{
  const MkBoardWork *self = work;
  MkHint hint;

  return mk_hint_find (&self->board, self->kind, self->technique, &hint, stop)
             ? g_memdup2 (&hint, sizeof hint)
             : NULL;
}

gpointer
mk_board_work_judge (gpointer work, const MkStop *stop, GError **error)
{
  const MkBoardWork *self = work;

  return self->answer != NULL ? mk_judge_on_board (&self->board, self->answer, stop)
                              : mk_judge_no_solution (&self->board.puzzle, stop);
}

gpointer
mk_board_work_sort (gpointer work, const MkStop *stop, GError **error)
{
  MkBoardWork *self = work;

  return mk_ways_take (&self->ways, &self->board, &self->board.slots[self->board.picked_slot], stop)
             ? g_memdup2 (&self->ways, sizeof self->ways)
             : NULL;
}
