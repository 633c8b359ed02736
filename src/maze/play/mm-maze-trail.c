/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-trail.h"

#include "mm-topology.h"

/* How many blocks the ball sees along a straight corridor. */
#define SIGHT 12

/* In radians. A straight row of triangles zigzags by 60 degrees. */
#define WIDEST_BEND 1.1

typedef struct
{
  guint32 move; /* how many had been made */
  guint32 index : 31;
  guint32 is_seen : 1;
} AddedMark;

static void
add_mark (MmMazeTrail *self, const MmMazeGrid *grid, MmMazeCell cell, MmWalkMark mark)
{
  gsize index = mm_maze_grid_index (grid, cell);
  AddedMark entry;

  if (!mm_maze_grid_contains (grid, cell) || (self->marks[index] & mark))
    return;

  entry = (AddedMark){ .move = mm_maze_get_moves (self->maze),
                       .index = (guint32) index,
                       .is_seen = mark == MM_WALK_MARK_SEEN };
  g_array_append_val (self->added, entry);
  self->marks[index] |= mark;
  mm_maze_invalidate (self->maze, cell);
}

/* Removes the marks that were added once @move moves had been made, or later. */
static void
remove_marks_from (MmMazeTrail *self, guint move)
{
  while (self->added->len > 0)
    {
      AddedMark last = g_array_index (self->added, AddedMark, self->added->len - 1);

      if (last.move < move)
        return;

      self->marks[last.index] &= ~(last.is_seen ? MM_WALK_MARK_SEEN : MM_WALK_MARK_VISITED);
      mm_maze_invalidate (self->maze,
                          mm_maze_grid_cell (mm_maze_get_grid (self->maze), last.index));
      g_array_remove_index_fast (self->added, self->added->len - 1);
    }
}

/* The ball sees down each corridor, with the blocks on both sides and those that end it. */
static void
look (MmMazeTrail *self, const MmMazeGrid *grid, MmMazeCell cell, MmDirection way)
{
  for (int distance = 0; distance <= SIGHT && mm_maze_grid_is_open (grid, cell); distance++)
    {
      cell = mm_maze_cell_step (cell, way);
      add_mark (self, grid, cell, MM_WALK_MARK_SEEN);
      add_mark (self, grid, mm_maze_cell_step (cell, mm_direction_turn (way, 1)),
                MM_WALK_MARK_SEEN);
      add_mark (self, grid, mm_maze_cell_step (cell, mm_direction_turn (way, 3)),
                MM_WALK_MARK_SEEN);
    }
}

/* In a tiling, the ball sees through each door, and on through doors that lie roughly in line. */
static void
look_through_doors (MmMazeTrail *self, const MmMazeGrid *grid, MmMazeCell cell, MmPort way)
{
  double bearing;

  if (!mm_topology_has_door (grid, cell, way))
    return;

  bearing = mm_topology_get_bearing (grid, cell, way);
  for (int distance = 0; distance < SIGHT / 2 && way < grid->tiling->n_ports; distance++)
    {
      cell = mm_topology_step (grid, cell, way);
      add_mark (self, grid, cell, MM_WALK_MARK_SEEN);

      for (way = 0; way < grid->tiling->n_ports; way++)
        if (mm_topology_has_door (grid, cell, way) &&
            fabs (mm_bearing_subtract (mm_topology_get_bearing (grid, cell, way), bearing)) <
                WIDEST_BEND)
          break;
    }
}

static void
arrive (MmMazeTrail *self)
{
  const MmMazeGrid *grid = mm_maze_get_grid (self->maze);
  MmMazeCell ball = mm_maze_get_ball (self->maze);

  add_mark (self, grid, ball, MM_WALK_MARK_VISITED);
  if (!self->fog)
    return;

  add_mark (self, grid, ball, MM_WALK_MARK_SEEN);
  for (MmPort way = 0; way < mm_topology_count_ports (grid); way++)
    (grid->tiling == NULL ? look : look_through_doors) (self, grid, ball, way);
}

/* Crossing a side adds it to the path, or removes it if the ball is going back. */
static void
toggle_path (MmMazeTrail *self, MmPort side)
{
  const MmMazeGrid *grid = mm_maze_get_grid (self->maze);
  MmMazeCell ball = mm_maze_get_ball (self->maze);
  MmMazeCell other = mm_topology_step (grid, ball, side);

  self->marks[mm_maze_grid_index (grid, ball)] ^= 1U << side;
  self->marks[mm_maze_grid_index (grid, other)] ^= 1U << mm_topology_reverse (grid, side);
  mm_maze_invalidate (self->maze, ball);
  mm_maze_invalidate (self->maze, other);
}

void
mm_maze_trail_init (MmMazeTrail *self, MmMaze *maze)
{
  *self = (MmMazeTrail){
    .maze = maze,
    .marks = g_malloc0 (mm_maze_grid_get_size (mm_maze_get_grid (maze))),
    .added = g_array_new (FALSE, FALSE, sizeof (AddedMark)),
  };
  arrive (self);
}

void
mm_maze_trail_clear (MmMazeTrail *self)
{
  g_clear_pointer (&self->marks, g_free);
  g_clear_pointer (&self->added, g_array_unref);
}

void
mm_maze_trail_set_fog (MmMazeTrail *self, gboolean fog)
{
  g_return_if_fail (mm_maze_get_moves (self->maze) == 0);

  remove_marks_from (self, 0);
  self->fog = fog;
  arrive (self);
}

void
mm_maze_trail_extend (MmMazeTrail *self, MmPort direction)
{
  toggle_path (self, mm_topology_reverse (mm_maze_get_grid (self->maze), direction));
  arrive (self);
}

void
mm_maze_trail_retract (MmMazeTrail *self, MmPort direction)
{
  toggle_path (self, direction);
  remove_marks_from (self, mm_maze_get_moves (self->maze) + 1);
}

/* A move adds marks only if it is the first to reach its cell. */
gboolean
mm_maze_trail_is_revisit (const MmMazeTrail *self)
{
  return self->added->len > 0 && g_array_index (self->added, AddedMark, self->added->len - 1).move <
                                     mm_maze_get_moves (self->maze);
}
