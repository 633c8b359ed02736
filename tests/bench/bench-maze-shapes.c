/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times generating and then solving a maze of a million rooms of each shape, and reading a tenth as
 * many hexagons from JSON. Times are CPU times. The two sides of a ratio are measured back to back.
 */

#include "mm-bench.h"
#include "mm-maze-format.h"
#include "mm-maze-generator.h"
#include "mm-maze-shortest.h"
#include "mm-test-grids.h"
#include "mm-test-memory.h"
#include "mm-topology.h"

#define N_SEEDS 3
#define N_RUNS 3
#define N_SAMPLES (N_SEEDS * N_RUNS)

static const MmMazeRecipe squares = { .width = 1000, .height = 1000 };
static const MmMazeRecipe hexagons = { .tiling = &mm_tiling_hex, .width = 1000, .height = 1000 };
static const MmMazeRecipe tenth_of_hexagons = { .tiling = &mm_tiling_hex,
                                                .width = 316,
                                                .height = 316 };
static const MmMazeRecipe triangles = { .tiling = &mm_tiling_triangle,
                                        .width = 1000,
                                        .height = 1000 };
static const MmMazeRecipe circle = { .tiling = &mm_tiling_circle, .width = 666 };

static MmMazeRecipe
with_seed (MmMazeRecipe recipe, int sample)
{
  recipe.seed = 1 + (guint64) sample % N_SEEDS;
  return recipe;
}

static void
generate_and_solve (gpointer recipe)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_generate (recipe, NULL, NULL);
  g_autoptr (MmMazePath) path = NULL;

  mm_maze_find_shortest (grid, mm_test_find_start (grid), &path, NULL, NULL);
  g_assert_nonnull (path);
}

static double
time_maze (MmMazeRecipe recipe)
{
  double begun = mm_bench_get_cpu_ms ();

  generate_and_solve (&recipe);
  return mm_bench_get_cpu_ms () - begun;
}

static void
compare (const char *name, MmMazeRecipe recipe, const char *peer_name, MmMazeRecipe peer)
{
  double times[N_SAMPLES];
  double ratios[N_SAMPLES];

  for (int i = 0; i < N_SAMPLES; i++)
    {
      double peer_ms = time_maze (with_seed (peer, i));

      times[i] = time_maze (with_seed (recipe, i));
      ratios[i] = times[i] / peer_ms;
    }

  mm_bench_report (times, N_SAMPLES, "%s-ms", name);
  mm_bench_report (ratios, N_SAMPLES, "%s-times-%s", name, peer_name);
}

static void
measure_squares (void)
{
  double times[N_SAMPLES];

  for (int i = 0; i < N_SAMPLES; i++)
    times[i] = time_maze (with_seed (squares, i));

  mm_bench_report (times, N_SAMPLES, "square-ms");
}

/* Memory is the same in every run, so it is measured once for each seed. */
static void
measure_memory (void)
{
  double samples[N_SEEDS];

  for (int i = 0; i < N_SEEDS; i++)
    {
      MmMazeRecipe recipe = with_seed (hexagons, i);

      samples[i] =
          mm_test_measure_peak (generate_and_solve, &recipe) / (recipe.width * recipe.height);
    }

  mm_bench_report (samples, N_SEEDS, "hex-bytes-per-room");
}

static void
measure_json (void)
{
  double times[N_SAMPLES];

  for (int i = 0; i < N_SAMPLES; i++)
    {
      MmMazeRecipe recipe = with_seed (tenth_of_hexagons, i);
      g_autoptr (MmMazeGrid) grid = mm_maze_generate (&recipe, NULL, NULL);
      g_autoptr (GBytes) json = mm_maze_format_json.write (grid, NULL);
      double begun = mm_bench_get_cpu_ms ();
      g_autoptr (GPtrArray) mazes = mm_maze_read_text (json, NULL, NULL, NULL);

      times[i] = mm_bench_get_cpu_ms () - begun;
      g_assert_true (mm_maze_grid_equal (((MmParsedMaze *) mazes->pdata[0])->grid, grid));
    }

  mm_bench_report (times, N_SAMPLES, "small-hex-json-reading-ms");
}

int
main (void)
{
  measure_memory ();
  measure_squares ();
  compare ("hex", hexagons, "square", squares);
  compare ("small-hex", tenth_of_hexagons, "hex", hexagons);
  compare ("triangle", triangles, "square", squares);
  compare ("circle", circle, "square", squares);
  measure_json ();

  return 0;
}
