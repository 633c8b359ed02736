/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-difficulty.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "mm-maze-rooms.h"
#include "mm-maze-shortest.h"
#include "mm-topology.h"

/* How many mazes are compared. Large mazes get fewer, to bound the time. */
#define N_CANDIDATES 21
#define N_LARGE_CANDIDATES 5
#define LARGE_ROOMS 50000

/* Candidates take their streams far from those of a worksheet's other mazes. */
#define CANDIDATE_SHIFT 32

typedef struct
{
  double difficulty;
  guint64 stream;
} Candidate;

static void
count_rooms (const MmMazeGrid *grid, MmMazeFigures *figures)
{
  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell); figures->rooms++)
    {
      guint doors = 0;

      for (MmPort port = 0; port < mm_topology_count_ports (grid); port++)
        doors += mm_topology_has_door (grid, cell, port);
      figures->dead_ends += doors == 1;
      figures->junctions += doors >= 3;
    }
}

/* Marks in @counted the rooms that can be reached from @cell without passing a marked one, and
 * returns their number. @stack is empty before and after. */
static guint
count_branch (const MmMazeGrid *grid, MmMazeCell cell, guint8 *counted, GArray *stack)
{
  guint count = 0;

  counted[mm_maze_grid_index (grid, cell)] = TRUE;
  for (g_array_append_val (stack, cell); stack->len > 0; count++)
    {
      cell = g_array_index (stack, MmMazeCell, stack->len - 1);
      g_array_remove_index_fast (stack, stack->len - 1);

      for (MmPort port = 0; port < mm_topology_count_ports (grid); port++)
        {
          MmMazeCell next;

          if (mm_topology_pass (grid, cell, port, &next) &&
              !counted[mm_maze_grid_index (grid, next)])
            {
              counted[mm_maze_grid_index (grid, next)] = TRUE;
              g_array_append_val (stack, next);
            }
        }
    }

  return count;
}

static void
weigh_wrong_turns (const MmMazeGrid *grid, const MmMazePath *solution, MmMazeFigures *figures)
{
  g_autofree guint8 *counted = g_malloc0 (mm_maze_grid_get_size (grid));
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  MmMazeCell cell = mm_maze_path_get_cell (solution, 0);

  counted[mm_maze_grid_index (grid, cell)] = TRUE;
  for (guint move = 0; move < figures->moves; move++)
    {
      cell = mm_topology_step (grid, cell, mm_maze_path_get_direction (solution, move));
      counted[mm_maze_grid_index (grid, cell)] = TRUE;
    }

  cell = mm_maze_path_get_cell (solution, 0);
  for (guint move = 0; move < figures->moves; move++)
    {
      for (MmPort port = 0; port < mm_topology_count_ports (grid); port++)
        {
          MmMazeCell next;

          if (mm_topology_pass (grid, cell, port, &next) &&
              !counted[mm_maze_grid_index (grid, next)])
            {
              figures->wrong_turns++;
              figures->difficulty += log2 (1 + count_branch (grid, next, counted, stack));
            }
        }
      cell = mm_topology_step (grid, cell, mm_maze_path_get_direction (solution, move));
    }

  /* Rounding keeps the order of two mazes the same on every machine. */
  figures->difficulty = round (figures->difficulty * 10) / 10;
}

static int
compare_candidates (const void *a, const void *b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->difficulty != second->difficulty)
    return first->difficulty < second->difficulty ? -1 : 1;

  return (first->stream > second->stream) - (first->stream < second->stream);
}

gboolean
mm_maze_measure (const MmMazeGrid *grid,
                 MmMazeFigures *figures,
                 MmProgress *progress,
                 GError **error)
{
  g_autoptr (MmMazeGrid) rooms = mm_maze_lattice_to_rooms (grid);
  g_autoptr (MmMazePath) solution = NULL;
  MmMazeCell start;

  if (rooms != NULL)
    grid = rooms;

  *figures = (MmMazeFigures){ 0 };
  count_rooms (grid, figures);
  if (mm_maze_grid_find (grid, MM_BLOCK_START, &start) &&
      !mm_maze_find_shortest (grid, start, &solution, progress, error))
    return FALSE;

  if (solution != NULL)
    {
      figures->has_solution = TRUE;
      figures->moves = mm_maze_path_get_moves (solution);
      weigh_wrong_turns (grid, solution, figures);
    }

  return TRUE;
}

gboolean
mm_maze_settle_difficulty (MmMazeRecipe *recipe, MmProgress *progress, GError **error)
{
  MmProgress part = { .cancellable = progress != NULL ? progress->cancellable : NULL };
  int height = recipe->tiling == &mm_tiling_circle ? 2 * recipe->width : recipe->height;
  guint count = recipe->width * height > LARGE_ROOMS ? N_LARGE_CANDIDATES : N_CANDIDATES;
  Candidate candidates[N_CANDIDATES];
  MmMazeRecipe trial = *recipe;

  if (recipe->difficulty == MM_DIFFICULTY_ANY)
    return TRUE;

  trial.difficulty = MM_DIFFICULTY_ANY;
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (MmMazeGrid) grid = NULL;
      MmMazeFigures figures;

      trial.stream = recipe->stream + ((guint64) i << CANDIDATE_SHIFT);
      grid = mm_maze_generate (&trial, &part, error);
      if (grid == NULL || !mm_maze_measure (grid, &figures, &part, error) ||
          !mm_progress_update (progress, (double) i / count, error))
        return FALSE;
      candidates[i] = (Candidate){ figures.difficulty, trial.stream };
    }

  qsort (candidates, count, sizeof *candidates, compare_candidates);
  trial.stream = candidates[(recipe->difficulty - MM_DIFFICULTY_EASY) * (count - 1) / 2].stream;
  *recipe = trial;

  return TRUE;
}

const char *
mm_difficulty_get_name (MmDifficulty difficulty)
{
  static const char *const names[] = {
    [MM_DIFFICULTY_ANY] = NC_("maze difficulty", "Any"),
    [MM_DIFFICULTY_EASY] = NC_("maze difficulty", "Easy"),
    [MM_DIFFICULTY_MEDIUM] = NC_("maze difficulty", "Medium"),
    [MM_DIFFICULTY_HARD] = NC_("maze difficulty", "Hard"),
  };

  return g_dpgettext2 (NULL, "maze difficulty", names[difficulty]);
}
