/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Times the opening of long histories, which a simulated pupil played, and prints a table. */
#include "game/coach/history.h"
#include "support/pupils.h"
#include "support/rounds.h"

#include <stdlib.h>
#include <time.h>

#define N_RUNS 5

/* The rounds are these over and over, on later and later days. */
#define N_PLAYED 1000

static double
ms_on (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
write_history (const char *folder, int n_rounds)
{
  g_auto (Pupil) pupil = pupil_new (PUPIL_MIDDLING, (MkTechnique){ 0 }, 1);
  g_autoptr (MkProgress) progress = pupil_new_progress (MK_STAGE_EXPERT);
  g_autoptr (GString) history = g_string_new ("make24\t1\nstage\texpert\t;\n");
  g_autofree MkResult *played = g_new (MkResult, N_PLAYED);

  for (int i = 0; i < N_PLAYED; i++)
    {
      played[i] = pupil_play (&pupil, pupil_deal (&pupil, progress));
      mk_progress_add (progress, &played[i]);
    }
  for (int i = 0; i < n_rounds; i++)
    {
      g_autofree char *line = NULL;

      played[i % N_PLAYED].date = ROUNDS_START + i * ROUNDS_DAY / 100;
      line = mk_history_write_round (&played[i % N_PLAYED]);
      g_string_append_printf (history, "%s\t;\n", line);
    }
  rounds_write_file (folder, "player-1.tsv", history->str, (gssize) history->len);
}

static void
time_history (int n_rounds)
{
  g_autofree char *folder = rounds_make_folder ();
  double ready = G_MAXDOUBLE;
  double all_threads = G_MAXDOUBLE;
  double main_thread = G_MAXDOUBLE;

  write_history (folder, n_rounds);
  for (int run = 0; run < N_RUNS; run++)
    {
      const double starts[] = { ms_on (CLOCK_MONOTONIC), ms_on (CLOCK_PROCESS_CPUTIME_ID),
                                ms_on (CLOCK_THREAD_CPUTIME_ID) };
      MkRoster *roster = rounds_open (folder, NULL);

      ready = MIN (ready, ms_on (CLOCK_MONOTONIC) - starts[0]);
      all_threads = MIN (all_threads, ms_on (CLOCK_PROCESS_CPUTIME_ID) - starts[1]);
      main_thread = MIN (main_thread, ms_on (CLOCK_THREAD_CPUTIME_ID) - starts[2]);
      g_assert_cmpuint (mk_progress_get_standing (mk_roster_get_progress (roster))->tally.tries, ==,
                        (guint) n_rounds);
      rounds_close (&roster);
    }
  g_print ("| %d | %.1f ms | %.1f ms | %.2f ms |\n", n_rounds, ready, all_threads, main_thread);
  rounds_remove_folder (folder);
}

int
main (void)
{
  g_print ("The best of %d runs.\n\n| Rounds | Ready after | CPU | CPU on the main thread |\n"
           "|---|---|---|---|\n",
           N_RUNS);
  time_history (0);
  time_history (100000);
  time_history (1000000);
  return EXIT_SUCCESS;
}
