/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How often the solver wins Expert, and its CPU time. The games are shared among several runs, each
 * with its own seed. MM_BENCH_GAMES sets how many have a safe start; half as many have an
 * opening. */

#include <stdio.h>

#include "mm-autoplay.h"
#include "mm-bench.h"

/* The guesser's weights were fitted on seeds below 1000. */
#define FIRST_SEED 20001
#define RUNS 10
#define GAMES 200000

static void
measure (MmRule rule, guint games_per_run)
{
  const char *name = mm_rule_get_name (rule);
  guint n_games = RUNS * games_per_run;
  guint all_wins = 0;
  double rates[RUNS];
  double times[RUNS];

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (GError) error = NULL;
      double start = mm_bench_get_cpu_ms ();
      guint wins;

      if (!mm_autoplay_run (mm_level_find ("expert")->size, rule, MM_GUESSES_NORMAL,
                            FIRST_SEED + run, games_per_run, g_get_num_processors (), &wins, NULL,
                            &error))
        g_error ("%s", error->message);

      times[run] = (mm_bench_get_cpu_ms () - start) / games_per_run;
      rates[run] = 100.0 * wins / games_per_run;
      all_wins += wins;
    }

  printf ("%s-games: %u\n", name, n_games);
  printf ("%s-win-rate: %.3f\n", name, 100.0 * all_wins / n_games);
  printf ("%s-ci95: %.3f\n", name, mm_autoplay_get_margin (all_wins, n_games));
  mm_bench_report (rates, RUNS, "%s-win-rate-by-run", name);
  mm_bench_report (times, RUNS, "%s-cpu-ms-per-game", name);
}

int
main (void)
{
  const char *text = g_getenv ("MM_BENCH_GAMES");
  guint64 n_games = GAMES;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 2 * RUNS, G_MAXINT, &n_games, NULL))
    g_error ("MM_BENCH_GAMES must be a number from %d up", 2 * RUNS);

  measure (MM_RULE_SAFE, n_games / RUNS);
  measure (MM_RULE_OPENING, n_games / RUNS / 2);

  return 0;
}
