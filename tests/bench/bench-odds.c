/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The CPU time of exact probabilities, on the positions of self-played games in which no single
 * number settles a cell. Each is worked out afresh and without flags. */

#include <stdio.h>
#include <time.h>

#include "mm-autoplay.h"

typedef struct
{
  MmOdds *odds;
  GArray *times;
  guint n_partial;
} Timings;

static double
get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
time_position (const MmPosition *position, gpointer data)
{
  g_autoptr (MmPosition) bare = mm_position_copy (position);
  Timings *timings = data;
  double time;

  for (int cell = 0; cell < mm_position_get_size (bare); cell++)
    if (bare->cells[cell] == MM_POSITION_MINE)
      bare->cells[cell] = MM_POSITION_COVERED;

  time = get_cpu_ms ();
  if (!mm_odds_compute (timings->odds, bare, NULL, NULL))
    g_error ("A position from a real game was called impossible");
  time = get_cpu_ms () - time;

  g_array_append_val (timings->times, time);
  timings->n_partial += !mm_odds_is_exact (timings->odds);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return (first > second) - (first < second);
}

static void
measure (const char *name, MmBoardSize size, MmRule rule, guint n_games)
{
  g_autoptr (MmAdvisor) advisor = mm_advisor_new ();
  g_autoptr (MmOdds) odds = mm_odds_new ();
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  Timings timings = { odds, times };
  double total = 0;

  for (guint game = 0; game < n_games; game++)
    {
      g_autoptr (MmLayout) layout = NULL;
      MmRandom random;

      mm_random_init (&random, 1, game);
      layout = mm_layout_new_random (size, rule, mm_autoplay_get_start (size, rule), &random);
      mm_autoplay_game (advisor, layout, time_position, &timings);
    }

  g_array_sort (times, compare_times);
  for (guint i = 0; i < times->len; i++)
    total += g_array_index (times, double, i);

  printf ("%s-positions: %u\n", name, times->len);
  printf ("%s-partial: %u\n", name, timings.n_partial);
  printf ("%s-mean-ms: %.4f\n", name, total / times->len);
  printf ("%s-p99-ms: %.4f\n", name, g_array_index (times, double, times->len * 99 / 100));
  printf ("%s-max-ms: %.4f\n", name, g_array_index (times, double, times->len - 1));
}

int
main (void)
{
  measure ("expert", mm_level_find ("expert")->size, MM_RULE_SAFE, 2000);
  measure ("million-cells", (MmBoardSize){ 1000, 1000, 150000 }, MM_RULE_OPENING, 2);

  return 0;
}
