/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures searching, seeking and saving on mazes of 6,001 blocks a side. Times are CPU times. The
 * memory of a search is the same in every run, so it is measured once on each of fewer seeds. */

#include <malloc.h>

#include "mm-bench.h"
#include "mm-maze-generator.h"
#include "mm-maze-save.h"
#include "mm-maze-search.h"
#include "mm-test-grids.h"
#include "mm-test-memory.h"

#define ROOMS 3000
#define N_SEEDS 3
#define N_MEMORY_SEEDS 2
#define N_RUNS 2
#define N_SAMPLES (N_SEEDS * N_RUNS)

typedef struct
{
  MmMazeGrid *grid;
  const MmMazeMethod *method;
} Task;

static MmMazeSearch *
record_search (const Task *task)
{
  return mm_maze_search_new (task->grid, task->method, mm_test_find_start (task->grid),
                             MM_ORDER_CLASSROOM, NULL, NULL);
}

static void
record (gpointer task)
{
  g_autoptr (MmMazeSearch) search = record_search (task);

  g_assert_nonnull (mm_maze_search_get_solution (search)->path);
}

static void
solve (gpointer data)
{
  const Task *task = data;
  g_autoptr (MmMazeSolution) solution = mm_maze_solve (
      task->grid, task->method, mm_test_find_start (task->grid), MM_ORDER_CLASSROOM, NULL, NULL);

  g_assert_nonnull (solution->path);
}

static double
measure_bytes_per_block (void (*work) (gpointer task), Task task)
{
  return mm_test_measure_peak (work, &task) / (double) mm_maze_grid_get_size (task.grid);
}

static void
measure_memory (MmMazeGrid *const *grids)
{
  double samples[N_MEMORY_SEEDS];

  /* The maze itself takes one byte a block. */
  for (int i = 0; i < N_MEMORY_SEEDS; i++)
    samples[i] = 1 + measure_bytes_per_block (solve, (Task){ grids[i], &mm_maze_method_shortest });
  mm_bench_report (samples, N_MEMORY_SEEDS, "maze-and-shortest-path-bytes-per-block");

  for (const MmMazeMethod *const *method = mm_maze_methods; *method != NULL; method++)
    {
      for (int i = 0; i < N_MEMORY_SEEDS; i++)
        samples[i] = measure_bytes_per_block (record, (Task){ grids[i], *method });
      mm_bench_report (samples, N_MEMORY_SEEDS, "%s-search-bytes-per-block", (*method)->id);
    }
}

static void
measure_seeking (MmMazeGrid *const *grids, const char *id)
{
  double searches[N_SEEDS];
  double long_seeks[N_SAMPLES];
  double short_seeks[N_SAMPLES];

  for (int i = 0; i < N_SEEDS; i++)
    {
      double begun = mm_bench_get_cpu_ms ();
      g_autoptr (MmMazeSearch) search =
          record_search (&(Task){ grids[i], mm_maze_method_find (id) });
      guint length = mm_maze_search_get_length (search);

      searches[i] = mm_bench_get_cpu_ms () - begun;
      for (int sample = i * N_RUNS; sample < (i + 1) * N_RUNS; sample++)
        {
          begun = mm_bench_get_cpu_ms ();
          mm_maze_search_seek (search, length);
          long_seeks[sample] = mm_bench_get_cpu_ms () - begun;

          begun = mm_bench_get_cpu_ms ();
          for (guint part = 100; part-- > 0;)
            mm_maze_search_seek (search, length / 100 * part);
          short_seeks[sample] = (mm_bench_get_cpu_ms () - begun) / 100;
        }
    }

  mm_bench_report (searches, N_SEEDS, "%s-search-ms", id);
  mm_bench_report (long_seeks, N_SAMPLES, "%s-seek-end-to-end-ms", id);
  mm_bench_report (short_seeks, N_SAMPLES, "%s-seek-one-percent-ms", id);
}

static double
time_save (MmMazeSaver *saver, MmMazeWalk *walk)
{
  double begun = mm_bench_get_cpu_ms ();

  mm_save_free (mm_maze_saver_encode (saver, walk, NULL, NULL, 0));
  return mm_bench_get_cpu_ms () - begun;
}

static void
measure_saving (MmMazeGrid *const *grids)
{
  double first[N_SAMPLES];
  double after_a_move[N_SAMPLES];

  for (int i = 0; i < N_SAMPLES; i++)
    {
      g_autoptr (MmMazeSaver) saver = mm_maze_saver_new ();
      g_autoptr (MmMazeWalk) walk = mm_maze_walk_new (grids[i % N_SEEDS]);

      first[i] = time_save (saver, walk);
      mm_maze_walk_step (walk, MM_DIRECTION_RIGHT, 0);
      after_a_move[i] = time_save (saver, walk);
    }

  mm_bench_report (first, N_SAMPLES, "save-first-ms");
  mm_bench_report (after_a_move, N_SAMPLES, "save-after-a-move-ms");
}

int
main (void)
{
  MmMazeRecipe recipe = { mm_maze_generator_find ("wilson"), ROOMS, ROOMS };
  MmMazeGrid *grids[N_SEEDS];

  /* Otherwise a run could reuse pages that this process has freed, and seem to need none. */
#ifdef M_MMAP_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, 65536);
#endif

  for (recipe.seed = 1; recipe.seed <= N_SEEDS; recipe.seed++)
    grids[recipe.seed - 1] = mm_maze_generate (&recipe, NULL, NULL);

  measure_memory (grids);
  measure_seeking (grids, "depth-first");
  measure_seeking (grids, "breadth-first");
  measure_saving (grids);

  for (int i = 0; i < N_SEEDS; i++)
    mm_maze_grid_unref (grids[i]);

  return 0;
}
