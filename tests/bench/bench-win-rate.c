/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How often the solver wins Expert, and its CPU time. MM_BENCH_GAMES shortens the run. */

#include <stdio.h>
#include <time.h>

#include "mm-autoplay.h"

/* The guesser's weights were fitted on seeds below 1000. */
#define SEED 20001
#define GAMES 200000

static void
measure (MmRule rule, guint n_games)
{
  const char *name = mm_rule_get_name (rule);
  g_autoptr (GError) error = NULL;
  clock_t start = clock ();
  guint wins;

  if (!mm_autoplay_run (mm_level_find ("expert")->size, rule, MM_GUESSES_NORMAL, SEED, n_games,
                        g_get_num_processors (), &wins, NULL, &error))
    g_error ("%s", error->message);

  printf ("%s-games: %u\n", name, n_games);
  printf ("%s-win-rate: %.3f\n", name, 100.0 * wins / n_games);
  printf ("%s-ci95: %.3f\n", name, mm_autoplay_get_margin (wins, n_games));
  printf ("%s-cpu-ms-per-game: %.3f\n", name,
          1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / n_games);
}

int
main (void)
{
  const char *text = g_getenv ("MM_BENCH_GAMES");
  guint64 n_games = GAMES;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 2, G_MAXINT, &n_games, NULL))
    g_error ("MM_BENCH_GAMES must be a number from 2 up");

  measure (MM_RULE_SAFE, n_games);
  measure (MM_RULE_OPENING, n_games / 2);

  return 0;
}
