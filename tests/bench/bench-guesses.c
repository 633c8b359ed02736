/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The CPU time from a click under the strict rule until the board has changed. Each click goes
 * through a job and its thread, as in the window. The solver chooses the clicks, untimed. No two
 * games have the same seed. */

#include <stdio.h>
#include <time.h>

#include "mm-advisor.h"
#include "mm-bench.h"
#include "mm-game.h"
#include "mm-guess-judge.h"
#include "mm-job.h"

#define RUNS 5
#define EXPERT_GAMES_PER_RUN 40
#define LARGE_BOARD_CLICKS 10

/* Returns a CPU time in milliseconds. */
typedef double (*Clock) (void);

static gpointer
judge_in_thread (gpointer guess, MmProgress *progress, GError **error)
{
  return mm_guess_judge (guess, progress, error) ? guess : NULL;
}

static void
on_judged (gpointer game, gpointer guess, gpointer result, const GError *error)
{
  mm_game_provide_judgement (game, guess);
}

static const MmJobKind judge_job = { judge_in_thread, on_judged, (GDestroyNotify) mm_guess_free };

static double
get_own_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* Returns the time that a click on @cell takes by @read_ms. */
static double
click (MmGame *game, MmCell cell, Clock read_ms)
{
  g_autoptr (MmJob) job = mm_job_new (game);
  double start = read_ms ();

  mm_game_play (game, MM_MOVE_REVEAL, cell);
  if (mm_game_is_waiting (game))
    mm_job_start (job, &judge_job, mm_game_copy_guess (game));
  while (mm_game_is_waiting (game))
    g_main_context_iteration (NULL, TRUE);

  return read_ms () - start;
}

static void
play (MmBoardSize size, guint64 seed, int most_clicks, Clock read_ms, GArray *times)
{
  g_autoptr (MmGame) game = mm_game_new (&(MmGameSetup){ size, MM_RULE_STRICT }, seed);
  g_autoptr (MmAdvisor) advisor = mm_advisor_new ();
  MmBoard *board = mm_game_get_board (game);

  mm_game_play (game, MM_MOVE_REVEAL, (MmCell){ 3, 3 });
  for (int i = 0; i < most_clicks && !mm_board_is_finished (board); i++)
    {
      g_autoptr (MmPosition) position = mm_board_get_position (board);
      MmAdvice advice;
      double time;

      mm_advisor_choose (advisor, position, &advice, NULL, NULL);
      time = click (game, (MmCell){ advice.cell % size.width, advice.cell / size.width }, read_ms);
      g_array_append_val (times, time);
    }

  if (mm_board_get_state (board) == MM_BOARD_LOST)
    g_error ("The solver lost the game with seed %" G_GUINT64_FORMAT, seed);
}

static void
measure (const char *name, MmBoardSize size, int games_per_run, int most_clicks, Clock read_ms)
{
  double medians[RUNS];
  double centiles[RUNS];
  double worsts[RUNS];
  guint n_clicks = 0;

  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

      for (int game = 0; game < games_per_run; game++)
        play (size, run * games_per_run + game, most_clicks, read_ms, times);

      medians[run] = mm_bench_get_centile ((double *) times->data, times->len, 0.5);
      centiles[run] = mm_bench_get_centile ((double *) times->data, times->len, 0.99);
      worsts[run] = mm_bench_get_centile ((double *) times->data, times->len, 1);
      n_clicks += times->len;
    }

  printf ("%s-clicks: %u\n", name, n_clicks);
  mm_bench_report (medians, RUNS, "%s-median-ms", name);
  mm_bench_report (centiles, RUNS, "%s-p99-ms", name);
  mm_bench_report (worsts, RUNS, "%s-worst-ms", name);
}

int
main (void)
{
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  MmBoardSize large = { 1000, 1000, 200000 };

  measure ("expert", mm_level_find ("expert")->size, EXPERT_GAMES_PER_RUN, G_MAXINT,
           mm_bench_get_cpu_ms);
  measure ("large", large, 1, LARGE_BOARD_CLICKS, mm_bench_get_cpu_ms);
  measure ("large-main-thread", large, 1, LARGE_BOARD_CLICKS, get_own_thread_ms);

  return 0;
}
