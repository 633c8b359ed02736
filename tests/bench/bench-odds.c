/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The CPU time of exact probabilities, on the positions of self-played games in which no single
 * number settles a cell. Each is worked out afresh and without flags. Each run has its own seed. */

#include <stdio.h>

#include "mm-autoplay.h"
#include "mm-bench.h"

#define RUNS 5

typedef struct
{
  MmOdds *odds;
  GArray *times;
  double total;
  guint n_partial;
} Timings;

static void
time_position (const MmPosition *position, gpointer data)
{
  g_autoptr (MmPosition) bare = mm_position_copy (position);
  Timings *timings = data;
  double time;

  for (int cell = 0; cell < mm_position_get_size (bare); cell++)
    if (bare->cells[cell] == MM_POSITION_MINE)
      bare->cells[cell] = MM_POSITION_COVERED;

  time = mm_bench_get_cpu_ms ();
  if (!mm_odds_compute (timings->odds, bare, NULL, NULL))
    g_error ("A position from a real game was called impossible");
  time = mm_bench_get_cpu_ms () - time;

  g_array_append_val (timings->times, time);
  timings->total += time;
  timings->n_partial += !mm_odds_is_exact (timings->odds);
}

static void
play (MmBoardSize size, MmRule rule, guint64 seed, guint n_games, Timings *timings)
{
  g_autoptr (MmAdvisor) advisor = mm_advisor_new ();

  for (guint game = 0; game < n_games; game++)
    {
      MmRandom random;
      g_autoptr (MmLayout) layout = mm_autoplay_deal (size, rule, seed, game, &random, NULL);

      mm_autoplay_game (advisor, layout, time_position, timings);
    }
}

static void
measure (const char *name, MmBoardSize size, MmRule rule, guint games_per_run)
{
  double means[RUNS];
  double centiles[RUNS];
  double worsts[RUNS];
  guint n_positions = 0;
  guint n_partial = 0;

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (MmOdds) odds = mm_odds_new ();
      g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
      Timings timings = { odds, times };

      play (size, rule, 1 + run, games_per_run, &timings);
      means[run] = timings.total / times->len;
      centiles[run] = mm_bench_get_centile ((double *) times->data, times->len, 0.99);
      worsts[run] = mm_bench_get_centile ((double *) times->data, times->len, 1);
      n_positions += times->len;
      n_partial += timings.n_partial;
    }

  printf ("%s-positions: %u\n", name, n_positions);
  printf ("%s-partial: %u\n", name, n_partial);
  mm_bench_report (means, RUNS, "%s-mean-ms", name);
  mm_bench_report (centiles, RUNS, "%s-p99-ms", name);
  mm_bench_report (worsts, RUNS, "%s-worst-ms", name);
}

int
main (void)
{
  measure ("expert", mm_level_find ("expert")->size, MM_RULE_SAFE, 600);
  measure ("million-cells", (MmBoardSize){ 1000, 1000, 150000 }, MM_RULE_OPENING, 1);

  return 0;
}
