/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The CPU time to deal a drill of each pattern, every second one for play without flags.
 * Each run has its own seed. MM_BENCH_DRILLS sets the drills of each pattern in a run. */

#include "mm-bench.h"
#include "mm-drill.h"

#define FIRST_SEED 20001
#define RUNS 5
#define DRILLS 100

/* Reports the mean and the worst time of each run, and raises @overall_worsts to the latter. */
static void
measure (MmPattern pattern, guint count, double *overall_worsts)
{
  double means[RUNS] = { 0 };
  double worsts[RUNS] = { 0 };

  for (int run = 0; run < RUNS; run++)
    for (guint i = 0; i < count; i++)
      {
        double start = mm_bench_get_cpu_ms ();
        MmRandom random;
        double time;

        mm_random_init (&random, FIRST_SEED + run, i);
        mm_drill_free (mm_drill_new (pattern, i % 2, &random));
        time = mm_bench_get_cpu_ms () - start;
        means[run] += time / count;
        worsts[run] = MAX (worsts[run], time);
        overall_worsts[run] = MAX (overall_worsts[run], time);
      }

  mm_bench_report (means, RUNS, "%s-mean-ms", mm_pattern_get_key (pattern));
  mm_bench_report (worsts, RUNS, "%s-worst-ms", mm_pattern_get_key (pattern));
}

int
main (void)
{
  const char *text = g_getenv ("MM_BENCH_DRILLS");
  guint64 count = DRILLS;
  double worsts[RUNS] = { 0 };

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT, &count, NULL))
    g_error ("MM_BENCH_DRILLS must be a number from 1 up");

  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    measure (pattern, count, worsts);
  mm_bench_report (worsts, RUNS, "worst-ms");

  return 0;
}
