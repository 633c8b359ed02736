/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The maze's model: growth, memory, seeking and saving. Given a maze file, it times only what
 * bench_maze_scipy.py compares with SciPy. Times are CPU milliseconds, the best of a few runs. */

#include <malloc.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "mm-maze-file.h"
#include "mm-maze-generator.h"
#include "mm-maze-save.h"
#include "mm-maze-search.h"
#include "mm-test-grids.h"
#include "mm-test-memory.h"
#include "mm-test.h"

/* Rooms a side. The second has ten times the cells of the first. */
#define SMALL 632
#define LARGE 2000
#define LARGEST 3000

typedef struct
{
  double ms;
  double bytes;
  double cells; /* how many the work went through */
} Cost;

typedef struct
{
  MmMazeRecipe recipe;
  MmMazeGrid *grid;
  const MmMazeMethod *method;
} Task;

typedef double (*Work) (const Task *task);

static double
cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* Each run is a process of its own, so that it has its own peak and pays for its own pages. */
static Cost
measure (Work work, const Task *task, int runs)
{
  Cost *shared =
      mmap (NULL, sizeof (Cost), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  Cost best = { G_MAXDOUBLE };

  for (int run = 0; run < runs; run++)
    {
      int status = -1;

      if (fork () == 0)
        {
          Cost before = { .bytes = mm_test_get_peak_bytes (), .ms = cpu_ms () };
          double cells = work (task);

          *shared =
              (Cost){ cpu_ms () - before.ms, mm_test_get_peak_bytes () - before.bytes, cells };
          _exit (0);
        }
      wait (&status);
      g_assert_cmpint (status, ==, 0);
      if (shared->ms < best.ms)
        best = *shared;
    }

  munmap (shared, sizeof (Cost));
  return best;
}

static double
generate (const Task *task)
{
  g_autoptr (MmMazeGrid) grid = mm_maze_generate (&task->recipe, NULL, NULL);

  return (double) mm_maze_grid_get_size (grid);
}

static double
solve (const Task *task)
{
  g_autoptr (MmMazeSolution) solution = mm_maze_solve (
      task->grid, task->method, mm_test_find_start (task->grid), MM_ORDER_CLASSROOM, NULL, NULL);

  g_assert_nonnull (solution->path);
  return solution->visited;
}

static MmMazeSearch *
record_search (const Task *task)
{
  return mm_maze_search_new (task->grid, task->method, mm_test_find_start (task->grid),
                             MM_ORDER_CLASSROOM, NULL, NULL);
}

static double
record (const Task *task)
{
  g_autoptr (MmMazeSearch) search = record_search (task);

  return mm_maze_search_get_length (search);
}

/* How much of a maze a method visits is luck, so its time is scaled to ten times the visits. */
static void
print_growth (const char *id, Cost small, Cost large)
{
  printf ("%s-time-growth: %.1f\n", id, large.ms / small.ms * 10 * small.cells / large.cells);
  printf ("%s-memory-growth: %.1f\n", id, large.bytes / small.bytes);
}

static MmMazeGrid *
make_maze (int side)
{
  return mm_maze_generate (&(MmMazeRecipe){ mm_maze_generator_find ("wilson"), side, side }, NULL,
                           NULL);
}

static void
bench_growth (MmMazeGrid *small, MmMazeGrid *large)
{
  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    print_growth (mm_maze_generators[i]->id,
                  measure (generate, &(Task){ { mm_maze_generators[i], SMALL, SMALL } }, 3),
                  measure (generate, &(Task){ { mm_maze_generators[i], LARGE, LARGE } }, 3));

  for (gsize i = 0; mm_maze_methods[i] != NULL; i++)
    print_growth (mm_maze_methods[i]->id,
                  measure (solve, &(Task){ .grid = small, .method = mm_maze_methods[i] }, 3),
                  measure (solve, &(Task){ .grid = large, .method = mm_maze_methods[i] }, 3));
}

static void
bench_memory (MmMazeGrid *grid)
{
  double blocks = (double) mm_maze_grid_get_size (grid);
  Cost cost = measure (solve, &(Task){ .grid = grid, .method = &mm_maze_method_shortest }, 1);

  printf ("maze-and-shortest-path-bytes-per-block: %.2f\n", 1 + cost.bytes / blocks);
  for (gsize i = 0; mm_maze_methods[i] != NULL; i++)
    {
      cost = measure (record, &(Task){ .grid = grid, .method = mm_maze_methods[i] }, 1);
      printf ("%s-search-6001-ms: %.0f\n", mm_maze_methods[i]->id, cost.ms);
      printf ("%s-search-6001-bytes-per-block: %.2f\n", mm_maze_methods[i]->id,
              cost.bytes / blocks);
    }
}

static void
bench_seeking (MmMazeGrid *grid, const char *id)
{
  g_autoptr (MmMazeSearch) search =
      record_search (&(Task){ .grid = grid, .method = mm_maze_method_find (id) });
  guint length = mm_maze_search_get_length (search);
  double begun = cpu_ms ();

  mm_maze_search_seek (search, length);
  printf ("%s-seek-6001-end-to-end-ms: %.0f\n", id, cpu_ms () - begun);

  begun = cpu_ms ();
  for (guint part = 100; part-- > 0;)
    mm_maze_search_seek (search, length / 100 * part);
  printf ("%s-seek-6001-one-percent-ms: %.1f\n", id, (cpu_ms () - begun) / 100);
}

static void
bench_saving (MmMazeGrid *grid)
{
  g_autoptr (MmMazeSaver) saver = mm_maze_saver_new ();
  g_autoptr (MmMazeWalk) walk = mm_maze_walk_new (grid);
  double begun = cpu_ms ();

  mm_save_free (mm_maze_saver_encode (saver, walk, NULL, NULL, 0));
  printf ("save-6001-first-ms: %.1f\n", cpu_ms () - begun);

  mm_maze_walk_step (walk, MM_DIRECTION_RIGHT, 0);
  begun = cpu_ms ();
  mm_save_free (mm_maze_saver_encode (saver, walk, NULL, NULL, 0));
  printf ("save-6001-after-a-move-ms: %.3f\n", cpu_ms () - begun);
}

/* SciPy is timed warm, so these runs share a process too. */
static double
time_warm (Work work, const Task *task, int runs)
{
  double best = G_MAXDOUBLE;

  for (int run = 0; run < runs; run++)
    {
      double begun = cpu_ms ();
      double ms;

      work (task);
      ms = cpu_ms () - begun;
      best = MIN (best, ms);
    }

  return best;
}

static void
bench_for_scipy (const char *path)
{
  g_autoptr (GBytes) bytes = mm_test_read (path);
  g_autoptr (GPtrArray) mazes = mm_maze_file_parse (bytes, NULL, NULL, NULL);
  const MmParsedMaze *reading = g_ptr_array_index (mazes, 0);
  Task task = { .grid = reading->grid, .method = &mm_maze_method_shortest };

  printf ("shortest: %f\n", time_warm (solve, &task, 5));
  for (gsize i = 0; mm_maze_generators[i] != NULL; i++)
    printf ("%s: %f\n", mm_maze_generators[i]->id,
            time_warm (generate, &(Task){ { mm_maze_generators[i], 1000, 1000 } }, 5));
}

int
main (int argc, char **argv)
{
  g_autoptr (MmMazeGrid) huge = NULL;
  g_autoptr (MmMazeGrid) large = NULL;
  g_autoptr (MmMazeGrid) small = NULL;

  if (argc > 1)
    {
      bench_for_scipy (argv[1]);
      return 0;
    }

    /* Otherwise a run could reuse pages that this process has freed, and seem to need none. */
#ifdef M_MMAP_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, 65536);
#endif

  huge = make_maze (LARGEST);
  large = make_maze (LARGE);
  small = make_maze (SMALL);
  bench_growth (small, large);
  bench_memory (huge);
  bench_seeking (huge, "depth-first");
  bench_seeking (huge, "breadth-first");
  bench_saving (huge);

  return 0;
}
