/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/question.h"

MkQuestion *
mk_question_new (const MkBoard *board, MkHintKind stage, MkTechnique technique, const char *answer)
{
  MkQuestion *self = g_new (MkQuestion, 1);

  *self = (MkQuestion){ *board, stage, technique, g_strdup (answer) };
  return self;
}

void
mk_question_free (gpointer question)
{
  MkQuestion *self = question;

  g_free (self->answer);
  g_free (self);
}

gpointer
mk_question_hint (gpointer question, const MkStop *stop, GError **error)
{
  const MkQuestion *self = question;
  MkHint hint;

  return mk_hint_find (&self->board, self->stage, self->technique, &hint, stop)
             ? g_memdup2 (&hint, sizeof hint)
             : NULL;
}

gpointer
mk_question_judge (gpointer question, const MkStop *stop, GError **error)
{
  const MkQuestion *self = question;

  return self->answer != NULL ? mk_judge_on_board (&self->board, self->answer, stop)
                              : mk_judge_no_solution (&self->board.puzzle, stop);
}
