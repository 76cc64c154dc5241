/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "wording/contest.h"

#include "game/class/contest.h"
#include "game/class/scores.h"
#include "wording/judging.h"
#include "wording/numbers.h"
#include "wording/playing.h"
#include "wording/teaching.h"

#include <glib/gi18n.h>

char *
mk_word_team (const char *name, int team)
{
  return *name != '\0' ? g_strdup (name) : g_strdup_printf (_ ("Team %d"), team + 1);
}

static char *
word_team_of (const MkContest *contest, int team)
{
  return mk_word_team (contest->teams[team], team);
}

char *
mk_word_points (int points)
{
  return g_strdup_printf (ngettext ("%d point", "%d points", (gulong) points), points);
}

char *
mk_word_paper (int paper)
{
  /* Translators: one of the versions of a test; %c is A, B, C or D. */
  return g_strdup_printf (_ ("Paper %c"), 'A' + paper);
}

char *
mk_word_round (const MkContest *contest)
{
  if (contest->round >= contest->n_of_set)
    return g_strdup (_ ("Play-off"));
  return g_strdup_printf (_ ("Hand %d of %d"), mk_contest_get_place (contest) + 1,
                          contest->n_of_set);
}

const char *
mk_word_going_on (const MkContest *contest)
{
  const MkContestHand *hand = mk_contest_get_hand (contest);

  if (mk_contest_is_open (contest))
    return hand->reveal == MK_REVEAL_CARDS ? _ ("Hint") : _ ("Show Answer");
  if (hand->reveal == MK_REVEAL_ANSWER && hand->n_steps_shown < hand->n_steps)
    return _ ("Next Step");
  if (hand->reveal == MK_REVEAL_ANSWER && hand->n_solutions > 1)
    return _ ("Other Solutions");
  if (contest->round >= contest->n_of_set && mk_contest_get_tied (contest) != 0)
    return _ ("Next Hand");
  return mk_contest_get_place (contest) + 1 < (int) contest->hands->len ? _ ("Next Hand")
                                                                        : _ ("Results");
}

static char *
word_award (const MkContest *contest, int winner)
{
  g_autofree char *points = mk_word_points (mk_contest_get_hand (contest)->points);

  if (mk_contest_count_teams (contest) == 0)
    return g_strdup (_ ("Correct! The class got it!"));
  if (winner == MK_NO_TEAM)
    return g_strdup (_ ("Correct! Give the points to the team that said it."));
  g_autofree char *team = word_team_of (contest, winner);
  /* Translators: a team's name, and “2 points”. */
  return g_strdup_printf (_ ("Correct! %s won %s!"), team, points);
}

/* Returns NULL if nothing was wrong. */
static char *
word_mistake (const MkClassState *state)
{
  const MkContest *contest = state->contest;
  g_autofree char *verdict = NULL;

  if (state->refusal.fault != MK_FAULT_NONE)
    return mk_word_refusal (&state->refusal, MK_POWERS_RAISED);
  if (mk_board_is_down_to_one (&state->board) && !mk_board_is_won (&state->board))
    return mk_word_wrong_total (&state->board);
  if (state->judgement != NULL && state->judgement->verdict != MK_VERDICT_CORRECT)
    verdict = mk_word_judgement (state->judgement, MK_POWERS_RAISED);
  if (verdict == NULL && mk_contest_is_open (contest) && mk_contest_get_ms_left (contest) == 0)
    return mk_contest_get_hand (contest)->reveal == MK_REVEAL_CARDS ? g_strdup (_ ("Time is up!"))
                                                                    : NULL;
  if (contest->lost_buzz == MK_BUZZ_NONE)
    return g_steal_pointer (&verdict);
  g_autofree char *team = word_team_of (contest, contest->loser);
  /* Translators: %s is a team's name. */
  g_autofree char *out = contest->lost_buzz == MK_BUZZ_LATE
                             ? g_strdup_printf (_ ("Too late! %s sits this hand out."), team)
                             : g_strdup_printf (_ ("Not right. %s sits this hand out."), team);
  return g_strjoin (" ", out, verdict, NULL);
}

static char *
word_hint (const MkClassState *state)
{
  const MkExplanation *answer = &state->key.answer;
  g_autofree char *technique = mk_word_explanation (answer);

  if (mk_expression_is_empty (&answer->sum))
    return g_strdup (_ ("Not every hand can be done."));
  /* Translators: %s is a technique such as “Make 3 × 8”. */
  return *technique != '\0' ? g_strdup_printf (_ ("Hint: %s"), technique)
                            : g_strdup (_ ("It can be done from here. Keep going!"));
}

static char *
word_open_hand (const MkClassState *state, MkTone *tone)
{
  const MkContest *contest = state->contest;
  g_autofree char *team =
      contest->buzzer != MK_NO_TEAM ? word_team_of (contest, contest->buzzer) : NULL;

  *tone = MK_TONE_HINT;
  if (team != NULL)
    return g_strdup_printf (_ ("%s, your answer?"), team);
  if (mk_contest_get_hand (contest)->reveal == MK_REVEAL_HINT && state->has_key)
    return word_hint (state);
  *tone = MK_TONE_PROMPT;
  if (state->board.picked_slot != MK_NO_SLOT)
    return g_strdup (mk_word_prompt (&state->board));
  return g_strdup (contest->teams[0] != NULL ? _ ("Buzz in when you have it!")
                                             : _ ("Who can do it?"));
}

char *
mk_word_class (const MkClassState *state, MkTone *tone)
{
  const MkContest *contest = state->contest;
  const MkContestHand *hand = mk_contest_get_hand (contest);
  const gboolean is_right =
      state->is_sorted
      || (state->judgement != NULL && state->judgement->verdict == MK_VERDICT_CORRECT);
  g_autofree char *n_others = mk_word_count (hand->n_solutions - 1);
  char *mistake = contest->is_paused ? NULL : word_mistake (state);

  *tone = mistake != NULL ? MK_TONE_MISTAKE : MK_TONE_PROMPT;
  if (mistake != NULL || contest->is_paused)
    return mistake != NULL ? mistake : g_strdup (_ ("Paused"));
  if (mk_contest_is_open (contest))
    return word_open_hand (state, tone);
  if (state->board.picked_slot != MK_NO_SLOT && !mk_board_is_won (&state->board))
    return g_strdup (mk_word_prompt (&state->board));

  *tone = MK_TONE_PRAISE;
  if (state->is_sorted && (state->ways->n_sums > 1 || state->ways->novelty != MK_SUM_NEW_WAY))
    return mk_word_novelty (state->ways, TRUE);
  if (hand->reveal <= MK_REVEAL_HINT)
    return word_award (contest, mk_contest_get_winner (contest, contest->round));
  if (is_right)
    return g_strdup (_ ("Correct!"));

  *tone = MK_TONE_ANSWER;
  if (!state->has_key)
    return g_strdup (_ ("Solving…"));
  if (hand->reveal == MK_REVEAL_OTHERS)
    return g_strdup_printf (
        ngettext ("%s other solution", "%s other solutions", hand->n_solutions - 1), n_others);
  return mk_word_way (&state->key.answer);
}

char *
mk_word_contest_end (const MkContest *contest)
{
  const int n_won = mk_contest_count_won (contest);
  const int n_tried = n_won + mk_contest_count_missed (contest);
  g_auto (GStrv) winners = g_new0 (char *, MK_MAX_TEAMS + 1);
  MkPlacing placings[MK_MAX_TEAMS];
  int n_winners = 0;

  if (mk_contest_count_teams (contest) == 0)
    return g_strdup_printf (
        ngettext ("The class got %d of %d hand", "The class got %d of %d hands", (gulong) n_tried),
        n_won, n_tried);

  mk_contest_get_placings (contest, placings);
  for (; n_winners < mk_contest_count_teams (contest) && placings[n_winners].place == 1;
       n_winners++)
    winners[n_winners] = word_team_of (contest, placings[n_winners].team);
  g_autofree char *names = mk_word_list (winners);
  /* Translators: %s is the name of a team, or a list of them. */
  return n_winners == 1 ? g_strdup_printf (_ ("%s won!"), names)
                        : g_strdup_printf (_ ("A tie: %s"), names);
}
