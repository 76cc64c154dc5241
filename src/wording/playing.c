/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "wording/playing.h"

#include "wording/coaching.h"
#include "wording/judging.h"
#include "wording/numbers.h"
#include "wording/solving.h"
#include "wording/teaching.h"

#include <glib/gi18n.h>

char *
mk_word_game (const MkPlayChoice *game)
{
  return game->mode == MK_MODE_DRILL ? mk_word_technique (game->request.technique)
                                     : g_strdup (mk_word_mode (game->mode));
}

const char *
mk_word_prompt (const MkBoard *board)
{
  if (board->picked_slot == MK_NO_SLOT)
    return _ ("Pick a card, an operator, and another card.");
  return board->picked_op == MK_OP_NONE ? _ ("Pick an operator.") : _ ("Pick another card.");
}

char *
mk_word_picks (const MkBoard *board)
{
  g_autofree char *cards = NULL;

  if (board->picked_slot == MK_NO_SLOT)
    return g_strdup (mk_word_prompt (board));
  cards = mk_word_slots (board, 1U << board->picked_slot);
  return g_strjoin (" ", cards, mk_operators[board->picked_op].sign, NULL);
}

char *
mk_word_wrong_total (const MkBoard *board)
{
  g_autofree char *total = mk_word_slots (board, G_MAXUINT);

  return g_strdup_printf (_ ("That makes %s. Undo a move and try another way."), total);
}

char *
mk_word_last_move (const MkBoard *board)
{
  MkSteps steps;

  g_return_val_if_fail (board->n_moves > 0, NULL);
  steps = mk_expression_get_steps (&board->slots[board->moves[board->n_moves - 1].to]);
  return mk_notation_step (&steps.at[steps.count - 1], MK_POWERS_TYPED);
}

char *
mk_word_task (const MkBoard *board)
{
  g_autofree char *target = mk_notation_number (board->puzzle.target);
  g_autofree char *cards = mk_word_slots (board, G_MAXUINT);

  /* Translators: the target, and a list of cards. */
  return g_strdup_printf (_ ("Make %s from %s."), target, cards);
}

static char *
word_outcome (const MkSitting *sitting, MkTone *tone)
{
  const MkRound *round = &sitting->round;
  g_autofree char *time = mk_word_duration (mk_stopwatch_get_ms (&round->stopwatch));

  *tone = round->outcome == MK_OUTCOME_WON ? MK_TONE_PRAISE : MK_TONE_ANSWER;
  if (round->outcome != MK_OUTCOME_WON)
    return mk_word_way (&round->answer);
  if (sitting->purpose == MK_PURPOSE_TUTORIAL)
    return g_strdup (_ ("You made it! That is all there is to the game."));
  if (sitting->purpose == MK_PURPOSE_LESSON)
    return g_strdup (_ ("That is the trick. Now try some by yourself!"));
  /* Translators: %s is a time such as “5.5 seconds”. */
  if (sitting->is_best_time)
    return g_strdup_printf (_ ("Solved in %s. That is your best time!"), time);
  if (round->n_hints > 0)
    return g_strdup_printf (_ ("Solved in %s, with a hint. Good work!"), time);
  return g_strdup_printf (_ ("Solved in %s. Well done!"), time);
}

/* Returns NULL if nothing was wrong. */
static char *
word_mistake (const MkSessionState *state)
{
  if (state->event == MK_EVENT_NO_CARD_PICKED)
    return g_strdup (_ ("Pick a card first, then an operator."));
  if (state->event == MK_EVENT_REFUSAL)
    return mk_word_refusal (&state->refusal, MK_POWERS_RAISED);
  if (state->event == MK_EVENT_OFF_GUIDE)
    return g_strdup (_ ("Not that one just now. Follow the glow."));
  if (state->event == MK_EVENT_WRONG_ANSWER)
    return mk_word_judgement (state->judgement, MK_POWERS_RAISED);
  if (mk_board_is_down_to_one (&state->sitting.round.board) && !state->has_hint)
    return mk_word_wrong_total (&state->sitting.round.board);
  return NULL;
}

static char *
word_round (const MkSessionState *state, MkTone *tone)
{
  const MkRound *round = &state->sitting.round;
  char *mistake;

  if (round->is_over)
    return word_outcome (&state->sitting, tone);
  mistake = word_mistake (state);
  *tone = mistake != NULL ? MK_TONE_MISTAKE : MK_TONE_HINT;
  if (mistake != NULL)
    return mistake;
  if (mk_sitting_is_guided (&state->sitting))
    {
      const MkGuide guide = mk_guide_next (&round->board, &round->answer.sum);

      return mk_word_guide (&guide, &round->board);
    }
  if (state->has_hint)
    return mk_word_hint (&state->hint, &round->board);
  *tone = MK_TONE_PROMPT;
  return g_strdup (mk_word_prompt (&round->board));
}

static char *
word_end (const MkSessionState *state, MkTone *tone)
{
  const MkSeries *series = &state->sitting.series;

  *tone = MK_TONE_PRAISE;
  if (series->mode == MK_MODE_DRILL)
    return g_strdup_printf (_ ("You won %d of %d without a hint."), series->n_won_cleanly,
                            MK_DRILL_LENGTH);
  if (series->mode == MK_MODE_SPRINT && series->n_won > state->sitting.sprint_to_beat)
    return g_strdup (_ ("That is your best sprint!"));
  *tone = MK_TONE_PROMPT;
  if (series->mode == MK_MODE_SPRINT)
    return g_strdup_printf (_ ("Your best is %d."), state->sitting.sprint_to_beat);
  if (state->n_misses == 0)
    return g_strdup (_ ("Hands that you miss, or need a hint for, come back here."));
  return g_strdup_printf (ngettext ("%u hand is waiting for another day.",
                                    "%u hands are waiting for another day.", state->n_misses),
                          state->n_misses);
}

char *
mk_word_session (const MkSessionState *state, MkTone *tone)
{
  *tone = state->sitting.phase == MK_PHASE_NO_DEAL ? MK_TONE_MISTAKE : MK_TONE_PROMPT;
  switch (state->sitting.phase)
    {
    case MK_PHASE_NO_DEAL:
      return g_strdup (state->deal_error->message);
    case MK_PHASE_READY:
      return g_strdup_printf (
          _ ("Solve as many hands as you can in %d minutes. A skip costs %d seconds."),
          MK_SPRINT_MINUTES, MK_SKIP_SECONDS);
    case MK_PHASE_ROUND:
      return word_round (state, tone);
    case MK_PHASE_END:
      return word_end (state, tone);
    case MK_PHASE_DEALING:
    default:
      return g_strdup (_ ("Dealing…"));
    }
}

char *
mk_word_series (const MkSessionState *state)
{
  const MkSeries *series = &state->sitting.series;

  if (state->sitting.phase == MK_PHASE_READY)
    return g_strdup (_ ("Ready?"));
  if (series->mode == MK_MODE_SPRINT)
    return g_strdup_printf (ngettext ("Time is up: %d hand solved", "Time is up: %d hands solved",
                                      (gulong) series->n_won),
                            series->n_won);
  if (series->mode == MK_MODE_DRILL)
    return g_strdup_printf (
        ngettext ("%d star", "%d stars", (gulong) mk_series_count_stars (series)),
        mk_series_count_stars (series));
  return g_strdup (state->n_misses > 0 ? _ ("Nothing to review today") : _ ("Nothing to review"));
}

/* What the eye takes in from the table, beside the message. Returns NULL if nothing is new. */
static char *
word_table (const MkSessionState *state)
{
  const MkSitting *sitting = &state->sitting;
  const MkRound *round = &sitting->round;
  const MkExpression *sum = round->outcome == MK_OUTCOME_WON ? &round->sum : &round->answer.sum;

  if (sitting->phase == MK_PHASE_READY || sitting->phase == MK_PHASE_END)
    return mk_word_series (state);
  if (sitting->phase != MK_PHASE_ROUND)
    return NULL;
  if (round->is_over)
    return mk_expression_is_empty (sum) ? g_strdup (_ ("This hand has no solution."))
                                        : mk_notation_equation (sum, MK_POWERS_TYPED);
  if (state->event == MK_EVENT_MERGE)
    return mk_word_last_move (&round->board);
  return state->event == MK_EVENT_NEW_PHASE || state->event == MK_EVENT_TAKE_BACK
             ? mk_word_task (&round->board)
             : NULL;
}

char *
mk_word_event (const MkSessionState *state)
{
  MkTone tone;
  g_autofree char *message = mk_word_session (state, &tone);
  g_autofree char *table = word_table (state);

  /* Neither the prompt nor a hint is worth hearing again after every pick. */
  if (state->event == MK_EVENT_PICK && !mk_sitting_is_guided (&state->sitting))
    return mk_word_picks (&state->sitting.round.board);
  if (table == NULL)
    return g_steal_pointer (&message);
  return g_strjoin (
      "\n", table,
      tone == MK_TONE_PROMPT && state->sitting.phase == MK_PHASE_ROUND ? NULL : message, NULL);
}
