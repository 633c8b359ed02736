/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-trail.h"

/* How many blocks the ball sees along a straight corridor. */
#define SIGHT 12

typedef struct
{
  guint32 move; /* how many had been made */
  guint32 index : 31;
  guint32 is_sight : 1;
} Gain;

static void
gain (MmMazeTrail *self, const MmMazeGrid *grid, MmMazeCell cell, MmWalkMark mark)
{
  gsize index = mm_maze_grid_index (grid, cell);
  Gain entry;

  if (!mm_maze_grid_contains (grid, cell) || (self->marks[index] & mark))
    return;

  entry = (Gain){ mm_maze_get_moves (self->maze), (guint32) index, mark == MM_WALK_MARK_SEEN };
  g_array_append_val (self->gains, entry);
  self->marks[index] |= mark;
  mm_maze_invalidate (self->maze, cell);
}

/* Removes the marks that were added once @move moves had been made, or later. */
static void
lose_from (MmMazeTrail *self, guint move)
{
  while (self->gains->len > 0)
    {
      Gain last = g_array_index (self->gains, Gain, self->gains->len - 1);

      if (last.move < move)
        return;

      self->marks[last.index] &= ~(last.is_sight ? MM_WALK_MARK_SEEN : MM_WALK_MARK_VISITED);
      mm_maze_invalidate (self->maze,
                          mm_maze_grid_cell (mm_maze_get_grid (self->maze), last.index));
      g_array_remove_index_fast (self->gains, self->gains->len - 1);
    }
}

/* The ball sees down each corridor, with the blocks on both sides and those that end it. */
static void
look (MmMazeTrail *self, const MmMazeGrid *grid, MmMazeCell cell, MmDirection way)
{
  for (int distance = 0; distance <= SIGHT && mm_maze_grid_is_open (grid, cell); distance++)
    {
      cell = mm_maze_cell_step (cell, way);
      gain (self, grid, cell, MM_WALK_MARK_SEEN);
      gain (self, grid, mm_maze_cell_step (cell, mm_direction_turn (way, 1)), MM_WALK_MARK_SEEN);
      gain (self, grid, mm_maze_cell_step (cell, mm_direction_turn (way, 3)), MM_WALK_MARK_SEEN);
    }
}

static void
arrive (MmMazeTrail *self)
{
  const MmMazeGrid *grid = mm_maze_get_grid (self->maze);
  MmMazeCell ball = mm_maze_get_ball (self->maze);

  gain (self, grid, ball, MM_WALK_MARK_VISITED);
  if (!self->fog)
    return;

  gain (self, grid, ball, MM_WALK_MARK_SEEN);
  for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
    look (self, grid, ball, way);
}

/* Crossing a side lays the thread over it, or winds it up if it lies there. */
static void
flip_thread (MmMazeTrail *self, MmDirection side)
{
  const MmMazeGrid *grid = mm_maze_get_grid (self->maze);
  MmMazeCell ball = mm_maze_get_ball (self->maze);
  MmMazeCell other = mm_maze_cell_step (ball, side);

  self->marks[mm_maze_grid_index (grid, ball)] ^= 1U << side;
  self->marks[mm_maze_grid_index (grid, other)] ^= 1U << mm_direction_opposite (side);
  mm_maze_invalidate (self->maze, ball);
  mm_maze_invalidate (self->maze, other);
}

void
mm_maze_trail_init (MmMazeTrail *self, MmMaze *maze)
{
  *self = (MmMazeTrail){
    .maze = maze,
    .marks = g_malloc0 (mm_maze_grid_get_size (mm_maze_get_grid (maze))),
    .gains = g_array_new (FALSE, FALSE, sizeof (Gain)),
  };
  arrive (self);
}

void
mm_maze_trail_clear (MmMazeTrail *self)
{
  g_clear_pointer (&self->marks, g_free);
  g_clear_pointer (&self->gains, g_array_unref);
}

void
mm_maze_trail_set_fog (MmMazeTrail *self, gboolean fog)
{
  g_return_if_fail (mm_maze_get_moves (self->maze) == 0);

  lose_from (self, 0);
  self->fog = fog;
  arrive (self);
}

void
mm_maze_trail_extend (MmMazeTrail *self, MmDirection direction)
{
  flip_thread (self, mm_direction_opposite (direction));
  arrive (self);
}

void
mm_maze_trail_retract (MmMazeTrail *self, MmDirection direction)
{
  flip_thread (self, direction);
  lose_from (self, mm_maze_get_moves (self->maze) + 1);
}
