/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/board/board-work.h"

MkBoardWork *
mk_board_work_new (const MkBoard *board, MkHintKind stage, MkTechnique technique,
                   const char *answer)
{
  MkBoardWork *self = g_new (MkBoardWork, 1);

  *self = (MkBoardWork){ *board, stage, technique, g_strdup (answer) };
  return self;
}

void
mk_board_work_free (gpointer question)
{
  MkBoardWork *self = question;

  g_free (self->answer);
  g_free (self);
}

gpointer
mk_board_work_hint (gpointer question, const MkStop *stop, GError **error)
{
  const MkBoardWork *self = question;
  MkHint hint;

  return mk_hint_find (&self->board, self->stage, self->technique, &hint, stop)
             ? g_memdup2 (&hint, sizeof hint)
             : NULL;
}

gpointer
mk_board_work_judge (gpointer question, const MkStop *stop, GError **error)
{
  const MkBoardWork *self = question;

  return self->answer != NULL ? mk_judge_on_board (&self->board, self->answer, stop)
                              : mk_judge_no_solution (&self->board.puzzle, stop);
}
