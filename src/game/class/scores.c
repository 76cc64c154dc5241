/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/class/scores.h"

int
mk_contest_get_score (const MkContest *self, int team)
{
  int score = self->bonuses[team];

  for (guint i = 0; i < self->awards->len; i++)
    {
      const MkAward *award = &g_array_index (self->awards, MkAward, i);

      if (award->team == team)
        score += mk_contest_hand_at (self, award->round)->points;
    }
  return score;
}

void
mk_contest_get_placings (const MkContest *self, MkPlacing placings[MK_MAX_TEAMS])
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
      placings[n_better + n_equal_before] = (MkPlacing){ team, scores[team], n_better + 1 };
    }
}

guint
mk_contest_get_tied (const MkContest *self)
{
  MkPlacing placings[MK_MAX_TEAMS] = { 0 };
  guint tied = 0;

  mk_contest_get_placings (self, placings);
  for (int i = 0; i < MK_MAX_TEAMS && placings[i].place == 1; i++)
    tied |= 1U << placings[i].team;
  return placings[1].place == 1 && self->hands->len < MK_MAX_ROUNDS ? tied : 0;
}

gboolean
mk_contest_is_missed (const MkContest *self, int round)
{
  return mk_contest_hand_at (self, round)->was_tried && !mk_contest_is_won (self, round);
}

static int
count_where (const MkContest *self, gboolean (*holds) (const MkContest *self, int round))
{
  int count = 0;

  for (int round = 0; round < self->n_of_set; round++)
    count += holds (self, round);
  return count;
}

int
mk_contest_count_won (const MkContest *self)
{
  return count_where (self, mk_contest_is_won);
}

int
mk_contest_count_missed (const MkContest *self)
{
  return count_where (self, mk_contest_is_missed);
}

MkSet *
mk_contest_to_set (const MkContest *self, gboolean only_missed)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (MkPuzzle));

  for (int round = 0; round < self->n_of_set; round++)
    if (!only_missed || mk_contest_is_missed (self, round))
      g_array_append_val (puzzles, mk_contest_hand_at (self, round)->puzzle);
  MkSet *set = mk_set_new_listed (puzzles);
  set->request.technique = self->technique;
  set->date = self->date;
  return set;
}
