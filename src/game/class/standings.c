/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/class/standings.h"

int
mk_contest_get_score (const MkContest *self, int team)
{
  int score = 0;

  for (guint i = 0; i < self->awards->len; i++)
    {
      const MkAward *award = &g_array_index (self->awards, MkAward, i);

      if (award->team == team)
        score += g_array_index (self->hands, MkContestHand, award->round).points;
    }
  return score;
}

void
mk_contest_get_standings (const MkContest *self, MkStanding standings[MK_MAX_TEAMS])
{
  const int n_teams = mk_contest_count_teams (self);
  int scores[MK_MAX_TEAMS];

  for (int team = 0; team < n_teams; team++)
    scores[team] = mk_contest_get_score (self, team);
  for (int team = 0; team < n_teams; team++)
    {
      int n_better = 0;
      int n_equal_before = 0;

      for (int other = 0; other < n_teams; other++)
        {
          n_better += scores[other] > scores[team];
          n_equal_before += scores[other] == scores[team] && other < team;
        }
      standings[n_better + n_equal_before] = (MkStanding){ team, scores[team], n_better + 1 };
    }
}

GArray *
mk_contest_list_missed (const MkContest *self)
{
  GArray *missed = g_array_new (FALSE, FALSE, sizeof (MkPuzzle));

  for (int round = 0; round < self->n_reached; round++)
    {
      const MkContestHand *hand = &g_array_index (self->hands, MkContestHand, round);

      if (!hand->is_solved && mk_contest_get_winner (self, round) == MK_NO_TEAM)
        g_array_append_val (missed, hand->puzzle);
    }
  return missed;
}
