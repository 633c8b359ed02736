/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compares each generator with the backtracker, and measures how the time and the memory of the
 * generators and the solvers grow. Times are CPU times. The two sides of a ratio are measured back
 * to back.
 *
 * `bench-maze shortest FILE` and `bench-maze whole FILE` print only the milliseconds of one search,
 * for bench_maze_scipy.py. */

#include <malloc.h>
#include <stdio.h>
#include <sys/mman.h>

#include "mm-bench.h"
#include "mm-maze-file.h"
#include "mm-maze-generator.h"
#include "mm-maze-method.h"
#include "mm-test-grids.h"
#include "mm-test-memory.h"
#include "mm-test.h"

/* Rooms a side. LARGE has ten times the cells of SMALL. */
#define COMPARED 1000
#define SMALL 632
#define LARGE 2000

/* The time of Wilson's algorithm depends much on the seed, so the comparison takes more seeds. */
#define N_COMPARED_SEEDS 7
#define N_SEEDS 3
#define N_RUNS 2
#define N_COMPARED_SAMPLES (N_COMPARED_SEEDS * N_RUNS)
#define N_SAMPLES (N_SEEDS * N_RUNS)

typedef struct
{
  double ms;
  double bytes;
  double cells; /* how many the work went through */
} Cost;

/* Solves `grid` by `method`, or follows `recipe` if there is no grid. */
typedef struct
{
  MmMazeRecipe recipe;
  const MmMazeGrid *grid;
  const MmMazeMethod *method;
  Cost cost;
} Task;

static void
run_task (gpointer data)
{
  Task *task = data;
  double begun = mm_bench_get_cpu_ms ();

  if (task->grid == NULL)
    {
      g_autoptr (MmMazeGrid) grid = mm_maze_generate (&task->recipe, NULL, NULL);

      task->cost.cells = (double) mm_maze_grid_get_size (grid);
    }
  else
    {
      g_autoptr (MmMazeSolution) solution =
          mm_maze_solve (task->grid, task->method, mm_test_find_start (task->grid),
                         MM_ORDER_CLASSROOM, NULL, NULL);

      g_assert_true ((solution->path != NULL) ==
                     mm_maze_grid_find (task->grid, MM_BLOCK_EXIT, NULL));
      task->cost.cells = solution->visited;
    }

  task->cost.ms = mm_bench_get_cpu_ms () - begun;
}

/* Runs @task in a process of its own, which has its own peak and pays for each page it touches. */
static Cost
measure_cold (Task task)
{
  Task *shared =
      mmap (NULL, sizeof task, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  double bytes;
  Cost cost;

  *shared = task;
  bytes = mm_test_measure_peak (run_task, shared);
  cost = (Cost){ shared->cost.ms, bytes, shared->cost.cells };
  munmap (shared, sizeof task);

  return cost;
}

static Task
plan_maze (const MmMazeGenerator *generator, int side, int seed)
{
  return (Task){ .recipe = { generator, side, side, .seed = (guint64) seed } };
}

static void
compare_with_backtracker (const MmMazeGenerator *generator)
{
  const MmMazeGenerator *backtracker = mm_maze_generator_find ("backtracker");
  double times[N_COMPARED_SAMPLES];
  double ratios[N_COMPARED_SAMPLES];

  for (int i = 0; i < N_COMPARED_SAMPLES; i++)
    {
      int seed = 1 + i % N_COMPARED_SEEDS;
      Cost peer = measure_cold (plan_maze (backtracker, COMPARED, seed));

      times[i] = measure_cold (plan_maze (generator, COMPARED, seed)).ms;
      ratios[i] = times[i] / peer.ms;
    }

  mm_bench_report (times, N_COMPARED_SAMPLES, "%s-ms", generator->id);
  if (generator != backtracker)
    mm_bench_report (ratios, N_COMPARED_SAMPLES, "%s-times-backtracker", generator->id);
}

/* Takes a small and a large task for each seed. How much of a maze a method visits is luck, so
 * times are scaled to ten times the cells. */
static void
measure_growth (const char *id, const Task *small_tasks, const Task *large_tasks)
{
  double time_ratios[N_SAMPLES];
  double memory_ratios[N_SAMPLES];

  for (int i = 0; i < N_SAMPLES; i++)
    {
      Cost small = measure_cold (small_tasks[i % N_SEEDS]);
      Cost large = measure_cold (large_tasks[i % N_SEEDS]);

      time_ratios[i] = large.ms / small.ms * 10 * small.cells / large.cells;
      memory_ratios[i] = large.bytes / small.bytes;
    }

  mm_bench_report (time_ratios, N_SAMPLES, "%s-time-growth", id);
  mm_bench_report (memory_ratios, N_SAMPLES, "%s-memory-growth", id);
}

static void
measure_generator_growth (const MmMazeGenerator *generator)
{
  Task small[N_SEEDS];
  Task large[N_SEEDS];

  for (int i = 0; i < N_SEEDS; i++)
    {
      small[i] = plan_maze (generator, SMALL, 1 + i);
      large[i] = plan_maze (generator, LARGE, 1 + i);
    }

  measure_growth (generator->id, small, large);
}

/* Returns a task on a new maze, which @grids keeps. Its method is still to be set. */
static Task
plan_search (int side, int seed, GPtrArray *grids)
{
  Task maze = plan_maze (mm_maze_generator_find ("wilson"), side, seed);
  MmMazeGrid *grid = mm_maze_generate (&maze.recipe, NULL, NULL);

  g_ptr_array_add (grids, grid);
  return (Task){ .grid = grid };
}

static void
measure_solvers_growth (void)
{
  g_autoptr (GPtrArray) grids =
      g_ptr_array_new_with_free_func ((GDestroyNotify) mm_maze_grid_unref);
  Task small[N_SEEDS];
  Task large[N_SEEDS];

  for (int i = 0; i < N_SEEDS; i++)
    {
      small[i] = plan_search (SMALL, 1 + i, grids);
      large[i] = plan_search (LARGE, 1 + i, grids);
    }

  for (const MmMazeMethod *const *method = mm_maze_methods; *method != NULL; method++)
    {
      for (int i = 0; i < N_SEEDS; i++)
        small[i].method = large[i].method = *method;
      measure_growth ((*method)->id, small, large);
    }
}

/* For a whole search, the exit is made floor, so that breadth-first search visits every cell. */
static void
time_one_search (const char *path, gboolean is_whole)
{
  g_autoptr (GBytes) bytes = mm_test_read (path);
  g_autoptr (GPtrArray) mazes = mm_maze_file_parse (bytes, NULL, NULL, NULL);
  MmMazeGrid *grid = ((MmParsedMaze *) mazes->pdata[0])->grid;
  Task task = { .grid = grid,
                .method = mm_maze_method_find (is_whole ? "breadth-first" : "shortest") };
  gsize n_open = 0;
  MmMazeCell cell;

  while (is_whole && mm_maze_grid_find (grid, MM_BLOCK_EXIT, &cell))
    mm_maze_grid_set (grid, cell, MM_BLOCK_FREE);
  for (gsize i = 0; i < mm_maze_grid_get_size (grid); i++)
    n_open += grid->blocks[i] != MM_BLOCK_WALL;

  run_task (&task);
  g_assert_true (!is_whole || (gsize) task.cost.cells == n_open);
  printf ("%f\n", task.cost.ms);
}

int
main (int argc, char **argv)
{
  if (argc == 3)
    {
      time_one_search (argv[2], g_str_equal (argv[1], "whole"));
      return 0;
    }

    /* Otherwise a run could reuse pages that this process has freed, and seem to need none. */
#ifdef M_MMAP_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, 65536);
#endif

  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    compare_with_backtracker (mm_maze_generators[i]);
  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    measure_generator_growth (mm_maze_generators[i]);
  measure_solvers_growth ();

  return 0;
}
