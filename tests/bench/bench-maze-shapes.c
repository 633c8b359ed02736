/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Generates and solves mazes of each shape, and prints the least processor time of several runs.
 * The hexagonal maze of a million rooms comes first, so that the peak of memory is its own. */

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "mm-maze-generator.h"
#include "mm-maze-shortest.h"
#include "mm-topology.h"

#define N_SEEDS 3
#define N_RUNS 3

static double
time_one (MmMazeRecipe recipe)
{
  clock_t begun = clock ();
  g_autoptr (MmMazeGrid) grid = mm_maze_generate (&recipe, NULL, NULL);
  g_autoptr (MmMazePath) path = NULL;
  MmMazeCell start;

  mm_maze_grid_find (grid, MM_BLOCK_START, &start);
  mm_maze_find_shortest (grid, start, &path, NULL, NULL);
  g_assert_nonnull (path);

  return 1000.0 * (double) (clock () - begun) / CLOCKS_PER_SEC;
}

static void
measure (const char *name, MmMazeRecipe recipe)
{
  double total = 0;

  for (recipe.seed = 1; recipe.seed <= N_SEEDS; recipe.seed++)
    {
      double least = INFINITY;

      for (int run = 0; run < N_RUNS; run++)
        least = fmin (least, time_one (recipe));
      total += least;
    }

  printf ("%s: %.1f ms\n", name, total / N_SEEDS);
}

int
main (void)
{
  struct rusage usage;

  measure ("hex, 1,000,000 rooms",
           (MmMazeRecipe){ .tiling = &mm_tiling_hex, .width = 1000, .height = 1000 });
  getrusage (RUSAGE_SELF, &usage);
  printf ("hex, peak memory: %.0f bytes a room\n", (double) usage.ru_maxrss * 1024 / 1e6);

  measure ("hex, 100,000 rooms",
           (MmMazeRecipe){ .tiling = &mm_tiling_hex, .width = 316, .height = 316 });
  measure ("square, 1,000,000 rooms", (MmMazeRecipe){ .width = 1000, .height = 1000 });
  measure ("triangle, 1,000,000 rooms",
           (MmMazeRecipe){ .tiling = &mm_tiling_triangle, .width = 1000, .height = 1000 });
  measure ("circle, 1,000,000 rooms", (MmMazeRecipe){ .tiling = &mm_tiling_circle, .width = 666 });

  return 0;
}
