/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Triangles that point up and down in turn, beginning with one that points up. The ports are up,
 * up-right, down-right, down, down-left and up-left. A triangle that points up has the odd ones. */

#include <glib/gi18n.h>

#include "mm-topology.h"

#define COLUMN_WIDTH 0.8660254037844386 /* √3 / 2 */
#define ROW_HEIGHT 1.5

static gboolean
points_up (MmMazeCell cell)
{
  return ((cell.row + cell.column) & 1) == 0;
}

static gboolean
has_port (MmMazeCell cell, MmPort port)
{
  return points_up (cell) == (port % 2 == 1);
}

static MmMazeCell
step (const MmMazeGrid *grid, MmMazeCell cell, MmPort port)
{
  static const MmDirection directions[] = { MM_DIRECTION_UP,    MM_DIRECTION_RIGHT,
                                            MM_DIRECTION_RIGHT, MM_DIRECTION_DOWN,
                                            MM_DIRECTION_LEFT,  MM_DIRECTION_LEFT };

  return has_port (cell, port) ? mm_maze_cell_step (cell, directions[port]) : MM_NOWHERE;
}

static MmPoint
get_centre (MmMazeCell cell)
{
  return (MmPoint){ cell.column * COLUMN_WIDTH,
                    cell.row * ROW_HEIGHT + (points_up (cell) ? 0.5 : 0) };
}

static gboolean
get_side (MmMazeCell cell, MmPort port, MmSide *side)
{
  if (!has_port (cell, port))
    return FALSE;

  *side = mm_side_of_polygon (get_centre (cell), port * G_PI / 3, 3);
  return TRUE;
}

static MmMazeCell
pick (MmPoint point)
{
  MmMazeCell left = { (int) floor ((point.y + 0.5) / ROW_HEIGHT),
                      (int) floor (point.x / COLUMN_WIDTH) };

  return mm_tiling_choose_nearer (&mm_tiling_triangle, left,
                                  mm_maze_cell_step (left, MM_DIRECTION_RIGHT), point);
}

const MmTiling mm_tiling_triangle = {
  .id = "triangle",
  .shape = "triangle",
  .title = N_("Triangular Maze"),
  .n_ports = 6,
  .longest_move = 1.001,
  .step = step,
  .get_centre = get_centre,
  .get_side = get_side,
  .pick = pick,
};
