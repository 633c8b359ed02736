/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A placement names two places in the maze's bounding box, from (0, 0) at its top left to (1, 1) at
 * its bottom right. Each end goes to the room that is nearest to its place. */

#include "mm-maze-placement.h"

#include "mm-topology.h"

#define RANDOM_STEPS 1000

static void
choose_places (MmPlacement placement, MmRandom *random, MmPoint *start, MmPoint *exit)
{
  if (placement == MM_PLACEMENT_RANDOM)
    {
      double along = (double) mm_random_below (random, RANDOM_STEPS + 1) / RANDOM_STEPS;
      double edge = mm_random_below (random, 2);

      *start = mm_random_below (random, 2) ? (MmPoint){ along, edge } : (MmPoint){ edge, along };
    }
  else if (placement == MM_PLACEMENT_USUAL)
    *start = (MmPoint){ 0, 0 };
  else
    *start = placement == MM_PLACEMENT_LEFT_RIGHT ? (MmPoint){ 0, 0.5 } : (MmPoint){ 0.5, 0 };

  *exit = placement == MM_PLACEMENT_CENTRE ? (MmPoint){ 0.5, 0.5 }
                                           : (MmPoint){ 1 - start->x, 1 - start->y };
}

/* Returns the block of a lattice for @place. At an edge it is in the outer wall. */
static MmMazeCell
find_block (const MmMazeGrid *grid, MmPoint place)
{
  MmMazeCell cell = { 1 + 2 * (int) lround (place.y * (grid->rows - 3) / 2),
                      1 + 2 * (int) lround (place.x * (grid->columns - 3) / 2) };

  if (place.x == 0 || place.x == 1)
    cell.column += place.x == 0 ? -1 : 1;
  else if (place.y == 0 || place.y == 1)
    cell.row += place.y == 0 ? -1 : 1;

  return cell;
}

static MmPoint
get_point (const MmMazeGrid *grid, MmPoint place)
{
  return (MmPoint){ mm_point_mix (grid->bounds.min, grid->bounds.max, place.x).x,
                    mm_point_mix (grid->bounds.min, grid->bounds.max, place.y).y };
}

/* Moves @cell past the rooms that have a free room on both sides in their row. */
static void
skip_inner_rooms (const MmMazeGrid *grid, MmMazeCell *cell)
{
  const guint8 *row = grid->blocks + mm_maze_grid_index (grid, (MmMazeCell){ cell->row, 0 });
  int column = cell->column;

  while (column > 0 && column + 1 < grid->columns && row[column - 1] == MM_BLOCK_FREE &&
         row[column + 1] == MM_BLOCK_FREE)
    column++;
  cell->column = column;
}

/* Puts @end in the free room that is nearest to @point or, if @sign is -1, farthest from it. */
static MmMazeCell
place_in_room (MmMazeGrid *grid, MmBlock end, MmPoint point, int sign)
{
  /* In straight rows, the room farthest from a point or nearest to a corner ends its run. */
  gboolean skips = !mm_topology_has_rings (grid) &&
                   (sign < 0 || (point.x == grid->bounds.min.x && point.y == grid->bounds.min.y));
  MmMazeCell best = { 0 };
  double least = INFINITY;

  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell);)
    {
      double distance;

      if (skips)
        skip_inner_rooms (grid, &cell);
      distance = sign * mm_point_square_distance (grid->tiling->get_centre (cell), point);

      /* The margin keeps rounding errors from deciding between rooms that are equally far. */
      if (distance < least - 1e-6 && mm_maze_grid_get (grid, cell) == MM_BLOCK_FREE)
        {
          least = distance;
          best = cell;
        }
    }

  mm_maze_grid_set (grid, best, end);
  return best;
}

void
mm_maze_place_ends (MmMazeGrid *grid, const MmMazeRecipe *recipe, MmRandom *random)
{
  MmPlacement placement = recipe->placement;
  MmMazeCell first;
  MmPoint start;
  MmPoint exit;

  if (placement == MM_PLACEMENT_USUAL && mm_topology_has_rings (grid) && recipe->mask == NULL)
    placement = MM_PLACEMENT_CENTRE;
  choose_places (placement, random, &start, &exit);

  if (grid->tiling == NULL)
    {
      mm_maze_grid_set (grid, find_block (grid, start), MM_BLOCK_START);
      mm_maze_grid_set (grid, find_block (grid, exit), MM_BLOCK_EXIT);
      return;
    }

  first = place_in_room (grid, MM_BLOCK_START, get_point (grid, start), 1);
  if (placement == MM_PLACEMENT_USUAL)
    place_in_room (grid, MM_BLOCK_EXIT, mm_topology_get_centre (grid, first), -1);
  else
    place_in_room (grid, MM_BLOCK_EXIT, get_point (grid, exit), 1);
}
