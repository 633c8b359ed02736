/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Square rooms, for a maze that blocks cannot hold: one inside a silhouette, or a woven one. */

#include <glib/gi18n.h>

#include "mm-topology.h"

static MmMazeCell
step (const MmMazeGrid *grid, MmMazeCell cell, MmPort port)
{
  return mm_maze_cell_step (cell, port);
}

static gboolean
has_tunnel (const MmMazeGrid *grid, MmMazeCell cell, MmPort port)
{
  return mm_maze_grid_contains (grid, cell) &&
         grid->doors[mm_maze_grid_index (grid, cell)] & mm_tunnel_bit (port);
}

/* A tunnel leads under the next room to the one beyond it. */
static MmMazeCell
step_woven (const MmMazeGrid *grid, MmMazeCell cell, MmPort port)
{
  MmMazeCell next = mm_maze_cell_step (cell, port);

  if (has_tunnel (grid, cell, port))
    return MM_NOWHERE;

  return has_tunnel (grid, next, port) ? mm_maze_cell_step (next, port) : next;
}

static MmPoint
get_centre (MmMazeCell cell)
{
  return (MmPoint){ cell.column, cell.row };
}

static gboolean
get_side (MmMazeCell cell, MmPort port, MmSide *side)
{
  *side = mm_side_of_polygon (get_centre (cell), port * G_PI / 2, 4);
  return TRUE;
}

static MmMazeCell
pick (MmPoint point)
{
  return (MmMazeCell){ (int) floor (point.y + 0.5), (int) floor (point.x + 0.5) };
}

const MmTiling mm_tiling_square = {
  .id = "square",
  .shape = "square",
  /* Translators: a maze of square rooms inside a shape such as a heart. */
  .title = N_("Shaped Maze"),
  .n_ports = MM_N_DIRECTIONS,
  .longest_move = 1.001,
  .step = step,
  .get_centre = get_centre,
  .get_side = get_side,
  .pick = pick,
};

const MmTiling mm_tiling_weave = {
  .id = "weave",
  .shape = "square",
  /* Translators: a maze whose corridors pass over and under each other. */
  .title = N_("Woven Maze"),
  .n_ports = MM_N_DIRECTIONS,
  .longest_move = 2.001,
  .step = step_woven,
  .get_centre = get_centre,
  .get_side = get_side,
  .pick = pick,
};
