#include "gui/play-jobs.h"

typedef struct
{
  MkPuzzle puzzle;
  char text[];
} Answer;

gpointer
mk_play_deal (gpointer supply, const MkStop *stop, GError **error)
{
  MkDeal deal;

  return mk_supply_next (supply, &deal, stop, error) ? g_memdup2 (&deal, sizeof deal) : NULL;
}

gpointer
mk_play_hint (gpointer question, const MkStop *stop, GError **error)
{
  const MkHintQuestion *asked = question;

  return mk_hint (&asked->position, asked->stage, stop);
}

gpointer
mk_play_answer_new (const MkPuzzle *puzzle, const char *text)
{
  gsize size = strlen (text) + 1;
  Answer *answer = g_malloc (sizeof *answer + size);

  answer->puzzle = *puzzle;
  g_strlcpy (answer->text, text, size);
  return answer;
}

gpointer
mk_play_judge (gpointer answer, const MkStop *stop, GError **error)
{
  const Answer *given = answer;

  return mk_judge (&given->puzzle, given->text, stop);
}
