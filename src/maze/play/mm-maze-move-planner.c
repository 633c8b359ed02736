/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-move-planner.h"

#include "mm-topology.h"

/* How far along a corridor the pointer is looked for, which bounds the work of a frame. */
#define MAX_REACH 4096

/* Turns @way to the one way on from @cell. Returns FALSE where a corridor ends. */
static gboolean
follow_corridor (const MmMazeGrid *grid, MmMazeCell cell, MmPort *way)
{
  MmPort back = mm_topology_reverse (grid, *way);
  guint ways = 0;

  for (MmPort side = 0; side < mm_topology_count_ports (grid); side++)
    if (side != back && mm_topology_has_door (grid, cell, side))
      {
        *way = side;
        ways++;
      }

  return ways == 1 && mm_maze_grid_get (grid, cell) == MM_BLOCK_FREE;
}

/* Returns how many moves the corridor in @way takes to @target, or G_MAXINT. */
static int
measure_corridor (const MmMazeGrid *grid, MmMazeCell cell, MmPort way, MmMazeCell target)
{
  for (int moves = 1; moves <= MAX_REACH; moves++)
    {
      if (!mm_topology_pass (grid, cell, way, &cell))
        break;
      if (mm_maze_cell_equal (cell, target))
        return moves;
      if (!follow_corridor (grid, cell, &way))
        break;
    }

  return G_MAXINT;
}

/* Finds the shorter of the corridors that lead to @target, and returns its length or G_MAXINT. */
static int
find_corridor (const MmMazeGrid *grid, MmMazeCell ball, MmMazeCell target, MmPort *direction)
{
  int least = G_MAXINT;

  for (MmPort way = 0; way < mm_topology_count_ports (grid); way++)
    {
      int moves = measure_corridor (grid, ball, way, target);

      if (moves < least)
        {
          least = moves;
          *direction = way;
        }
    }

  return least;
}

static double
square_distance (const MmMazeGrid *grid, MmMazeCell a, MmMazeCell b)
{
  return mm_point_square_distance (mm_topology_get_centre (grid, a),
                                   mm_topology_get_centre (grid, b));
}

static MmMazePath *
step_closer (const MmMazeGrid *grid, MmMazeCell ball, MmMazeCell target, gboolean by_rooms)
{
  MmMazePath *best = mm_maze_path_new_in (grid, ball);

  for (MmPort way = 0; way < mm_topology_count_ports (grid); way++)
    {
      g_autoptr (MmMazePath) step = mm_maze_plan_step (grid, ball, way, by_rooms);

      if (square_distance (grid, mm_maze_path_get_end (step), target) <
          square_distance (grid, mm_maze_path_get_end (best), target))
        {
          mm_maze_path_unref (best);
          best = g_steal_pointer (&step);
        }
    }

  return best;
}

gboolean
mm_maze_is_stop (const MmMazeGrid *grid, MmMazeCell cell, gboolean by_rooms)
{
  return !by_rooms || (cell.row % 2 == 1 && cell.column % 2 == 1) || cell.row == 0 ||
         cell.column == 0 || cell.row == grid->rows - 1 || cell.column == grid->columns - 1 ||
         mm_maze_grid_get (grid, cell) != MM_BLOCK_FREE;
}

guint
mm_maze_count_presses (const MmMazeGrid *grid, const MmMazePath *path, gboolean by_rooms)
{
  MmMazeCell cell = mm_maze_path_get_cell (path, 0);
  guint presses = 0;

  for (guint move = 0; move < mm_maze_path_get_moves (path); move++)
    {
      cell = mm_topology_step (grid, cell, mm_maze_path_get_direction (path, move));
      presses += mm_maze_is_stop (grid, cell, by_rooms);
    }

  return presses;
}

MmMazePath *
mm_maze_plan_step (const MmMazeGrid *grid, MmMazeCell ball, MmPort direction, gboolean by_rooms)
{
  MmMazePath *path = mm_maze_path_new_in (grid, ball);

  while (mm_topology_pass (grid, ball, direction, &ball))
    {
      mm_maze_path_append (path, direction);
      if (mm_maze_is_stop (grid, ball, by_rooms))
        break;
    }

  return path;
}

MmMazePath *
mm_maze_plan_run (const MmMazeGrid *grid, MmMazeCell ball, MmPort direction)
{
  MmMazePath *path = mm_maze_path_new_in (grid, ball);

  if (!mm_topology_has_door (grid, ball, direction))
    return path;

  do
    mm_maze_path_append (path, direction);
  while (!mm_maze_cell_equal (mm_maze_path_get_end (path), ball) &&
         follow_corridor (grid, mm_maze_path_get_end (path), &direction));

  return path;
}

MmMazePath *
mm_maze_plan_toward (const MmMazeGrid *grid, MmMazeCell ball, MmMazeCell target, gboolean by_rooms)
{
  MmPort direction;
  int moves;

  if (mm_maze_cell_equal (ball, target))
    return mm_maze_path_new_in (grid, ball);

  moves = find_corridor (grid, ball, target, &direction);
  if (moves == G_MAXINT)
    return step_closer (grid, ball, target, by_rooms);

  /* The ball cannot rest in a doorway, and would swing through it for ever. */
  if (moves == 1 && !mm_maze_is_stop (grid, target, by_rooms))
    return mm_maze_path_new_in (grid, ball);

  return mm_maze_plan_step (grid, ball, direction, by_rooms);
}
