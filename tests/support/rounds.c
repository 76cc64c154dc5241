/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/rounds.h"

#include "game/dealing/dealer.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>

MkResult
rounds_result (const char *hand, MkOutcome outcome)
{
  const MkPuzzle puzzle = fixture_puzzle (hand, MK_DEFAULT_TARGET);
  MkDeal deal;

  g_assert_true (mk_deal_for_puzzle (&puzzle, &deal, NULL));
  return (MkResult){
    .date = ROUNDS_START,
    .puzzle = puzzle,
    .mode = MK_MODE_FOR_YOU,
    .outcome = outcome,
    .time_ms = 5500,
    .sum = outcome == MK_OUTCOME_WON ? deal.easiest.sum : (MkExpression){ 0 },
    .is_solvable = deal.n_solutions > 0,
    .difficulty = deal.difficulty,
    .techniques = deal.techniques,
  };
}

char *
rounds_make_folder (void)
{
  char *folder = g_dir_make_tmp ("make24-players-XXXXXX", NULL);

  g_assert_nonnull (folder);
  return folder;
}

void
rounds_remove_folder (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (entries)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_remove (path) != 0)
        rounds_remove_folder (path);
    }
  g_assert_no_errno (g_rmdir (folder));
}

void
rounds_settle (MkRoster *roster)
{
  while (mk_roster_is_busy (roster))
    g_main_context_iteration (NULL, TRUE);
}

MkRoster *
rounds_open (const char *folder, const MkRecords *format_1_records)
{
  MkRoster *roster = mk_roster_new (folder, format_1_records);

  rounds_settle (roster);
  return roster;
}

void
rounds_play (MkRoster *roster, const char *hand, MkOutcome outcome)
{
  const MkResult result = rounds_result (hand, outcome);

  mk_roster_record (roster, &result);
  rounds_settle (roster);
}
