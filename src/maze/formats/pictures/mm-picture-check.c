/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures how much a grid that was read from a picture looks like a maze. */

#include "mm-picture-check.h"

#include "mm-maze-shortest.h"

#define SAMPLE_ROWS 128

void
mm_outer_wall_measure (MmOuterWall *self, const MmMazeGrid *grid)
{
  static const MmDirection clockwise[] = { MM_DIRECTION_RIGHT, MM_DIRECTION_DOWN, MM_DIRECTION_LEFT,
                                           MM_DIRECTION_UP };
  gboolean in_gap = mm_maze_grid_is_open (grid, (MmMazeCell){ 1, 0 });
  MmMazeCell cell = { 0, 0 };
  guint n_inner = 0;

  *self = (MmOuterWall){ .gaps = g_array_new (FALSE, FALSE, sizeof (MmMazeCell)), .least_wall = 1 };
  for (int side = 0; side < 4; side++)
    {
      int steps = (side % 2 == 0 ? grid->columns : grid->rows) - 1;
      guint n_open = 0;

      for (int i = 0; i < steps; i++, cell = mm_maze_cell_step (cell, clockwise[side]))
        {
          gboolean is_open = mm_maze_grid_is_open (grid, cell);

          if (is_open && !in_gap)
            g_array_append_val (self->gaps, cell);
          in_gap = is_open;
          n_open += is_open;
          if (i > 0)
            {
              n_inner++;
              self->n_inner_walls +=
                  !mm_maze_grid_is_open (grid, mm_maze_cell_step (cell, clockwise[(side + 1) % 4]));
            }
        }

      self->n_open += n_open;
      self->least_wall = MIN (self->least_wall, 1 - (double) n_open / steps);
    }

  self->inner_floor = 1 - (double) self->n_inner_walls / n_inner;
}

void
mm_outer_wall_clear (MmOuterWall *self)
{
  g_clear_pointer (&self->gaps, g_array_unref);
}

gboolean
mm_grid_looks_like_maze (const MmMazeGrid *grid)
{
  guint n_walls = 0;
  guint n_free = 0;
  guint n_isolated = 0;

  for (int row = 1; row < grid->rows - 1; row += grid->rows / SAMPLE_ROWS | 1)
    for (int column = 1; column < grid->columns - 1; column++)
      {
        const guint8 *block = grid->blocks + mm_maze_grid_index (grid, (MmMazeCell){ row, column });

        n_walls += *block == MM_BLOCK_WALL;
        n_free += *block != MM_BLOCK_WALL;
        n_isolated += (*block != MM_BLOCK_WALL) & (block[-1] == MM_BLOCK_WALL) &
                      (block[1] == MM_BLOCK_WALL) & (block[-grid->columns] == MM_BLOCK_WALL) &
                      (block[grid->columns] == MM_BLOCK_WALL);
      }

  return n_walls >= 2 && n_free >= 5 && n_isolated * 5 <= n_free;
}

gboolean
mm_grid_ends_are_joined (MmMazeGrid *grid)
{
  g_autoptr (MmMazePath) path = NULL;
  MmMazeCell start;

  if (mm_maze_grid_find (grid, MM_BLOCK_START, &start))
    mm_maze_find_shortest (grid, start, &path, NULL, NULL);

  return path != NULL;
}
