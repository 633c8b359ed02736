/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The CPU time from a click under the strict rule until the board has changed. Each click goes
 * through a job and its thread, as in the window. The solver chooses the clicks, untimed. */

#include <stdio.h>
#include <time.h>

#include "mm-advisor.h"
#include "mm-game.h"
#include "mm-guess-judge.h"
#include "mm-job.h"

#define EXPERT_GAMES 200
#define LARGE_BOARD_CLICKS 10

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
read_ms (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* Returns the time that a click on @cell takes on @clock. */
static double
click (MmGame *game, MmCell cell, clockid_t clock)
{
  g_autoptr (MmJob) job = mm_job_new (game);
  double start = read_ms (clock);

  mm_game_play (game, MM_MOVE_REVEAL, cell);
  if (mm_game_is_waiting (game))
    mm_job_start (job, &judge_job, mm_game_copy_guess (game));
  while (mm_game_is_waiting (game))
    g_main_context_iteration (NULL, TRUE);

  return read_ms (clock) - start;
}

static void
play (MmBoardSize size, guint64 seed, int most_clicks, clockid_t clock, GArray *times)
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
      time = click (game, (MmCell){ advice.cell % size.width, advice.cell / size.width }, clock);
      g_array_append_val (times, time);
    }

  if (mm_board_get_state (board) == MM_BOARD_LOST)
    g_error ("The solver lost the game with seed %" G_GUINT64_FORMAT, seed);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
measure (const char *name, MmBoardSize size, int n_games, int most_clicks, clockid_t clock)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int seed = 0; seed < n_games; seed++)
    play (size, seed, most_clicks, clock, times);

  g_array_sort (times, compare_times);
  printf ("%s-clicks: %u\n", name, times->len);
  printf ("%s-median-ms: %.3f\n", name, g_array_index (times, double, times->len / 2));
  printf ("%s-p99-ms: %.3f\n", name, g_array_index (times, double, times->len * 99 / 100));
  printf ("%s-worst-ms: %.3f\n", name, g_array_index (times, double, times->len - 1));
}

int
main (void)
{
  g_autoptr (GApplication) application = g_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  MmBoardSize large = { 1000, 1000, 200000 };

  measure ("expert", mm_level_find ("expert")->size, EXPERT_GAMES, G_MAXINT,
           CLOCK_PROCESS_CPUTIME_ID);
  measure ("large", large, 1, LARGE_BOARD_CLICKS, CLOCK_PROCESS_CPUTIME_ID);
  measure ("large-main-thread", large, 1, LARGE_BOARD_CLICKS, CLOCK_THREAD_CPUTIME_ID);

  return 0;
}
