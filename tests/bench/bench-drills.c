/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The CPU time to deal a drill of each pattern, every second one for play without flags.
 * MM_BENCH_DRILLS shortens the run. */

#include <stdio.h>
#include <time.h>

#include "mm-drill.h"

#define SEED 20001
#define DRILLS 1000

/* Prints the mean and the worst time in milliseconds, and returns the worst. */
static double
measure (MmPattern pattern, guint count)
{
  double total = 0;
  double worst = 0;

  for (guint i = 0; i < count; i++)
    {
      clock_t start = clock ();
      MmRandom random;
      double time;

      mm_random_init (&random, SEED, i);
      mm_drill_free (mm_drill_new (pattern, i % 2, &random));
      time = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
      total += time;
      worst = MAX (worst, time);
    }

  printf ("%s: mean %.2f ms, worst %.2f ms\n", mm_pattern_get_key (pattern), total / count, worst);
  fflush (stdout);
  return worst;
}

int
main (void)
{
  const char *text = g_getenv ("MM_BENCH_DRILLS");
  guint64 count = DRILLS;
  double worst = 0;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT, &count, NULL))
    g_error ("MM_BENCH_DRILLS must be a number from 1 up");

  for (MmPattern pattern = MM_PATTERN_FIRST; pattern < MM_N_PATTERNS; pattern++)
    {
      double time = measure (pattern, count);

      worst = MAX (worst, time);
    }
  printf ("worst-ms: %.2f\n", worst);

  return 0;
}
