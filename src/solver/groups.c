/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "solver/groups.h"

static void
normalise_masks (MkGroups *groups, int n_cards, guint repeats)
{
  groups->normal[0] = 0;
  groups->size[0] = 0;
  for (int card = 0, first_equal = 0; card < n_cards; card++)
    {
      if ((repeats >> card & 1) == 0)
        first_equal = card;
      for (guint lower = 0; lower < 1U << card; lower++)
        {
          guint mask = 1U << card | lower;
          int equals_taken = groups->size[lower >> first_equal];

          groups->size[mask] = (guint8) (groups->size[lower] + 1);
          groups->normal[mask] =
              (MkGroup) (groups->normal[lower] | 1U << (first_equal + equals_taken));
        }
    }
}

static void
list_by_size (MkGroups *groups)
{
  int starts[MK_MAX_CARDS + 2] = { 0 };

  for (guint mask = 1; mask <= groups->hand; mask++)
    starts[groups->size[mask] + 1] += groups->normal[mask] == mask;
  for (int size = 1; size <= MK_MAX_CARDS; size++)
    starts[size + 1] += starts[size];
  groups->n_groups = starts[MK_MAX_CARDS + 1];
  for (guint mask = 1; mask <= groups->hand; mask++)
    if (groups->normal[mask] == mask)
      groups->by_size[starts[groups->size[mask]]++] = (MkGroup) mask;
}

static void
list_splits (MkGroups *groups)
{
  guint n_splits = 0;

  for (int i = 0; i < groups->n_groups; i++)
    {
      MkGroup group = groups->by_size[i];

      groups->first_split[group] = (guint16) n_splits;
      for (MkGroup minor = group & (group - 1); minor != 0; minor = group & (minor - 1))
        {
          MkGroup major = mk_groups_without (groups, group, minor);

          groups->splits[n_splits] = (MkSplit){ major, minor };
          n_splits += (groups->normal[minor] == minor)
                      & (mk_groups_sort_key (groups, major) <= mk_groups_sort_key (groups, minor));
        }
      groups->n_splits[group] = (guint8) (n_splits - groups->first_split[group]);
    }
}

void
mk_groups_init (MkGroups *groups, int n_cards, guint repeats)
{
  groups->hand = (MkGroup) ((1U << n_cards) - 1);
  normalise_masks (groups, n_cards, repeats);
  list_by_size (groups);
  list_splits (groups);
}
