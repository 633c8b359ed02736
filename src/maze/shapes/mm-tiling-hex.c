/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hexagons with a corner at the top. Odd rows are shifted half a room to the right. The ports are
 * up-right, right, down-right, down-left, left and up-left. */

#include <glib/gi18n.h>

#include "mm-topology.h"

#define ROW_HEIGHT 0.8660254037844386 /* √3 / 2 */

static MmMazeCell
step (const MmMazeGrid *grid, MmMazeCell cell, MmPort port)
{
  static const int rows[] = { -1, 0, 1, 1, 0, -1 };
  static const int columns[2][6] = { { 0, 1, 0, -1, -1, -1 }, { 1, 1, 1, 0, -1, 0 } };

  return (MmMazeCell){ cell.row + rows[port], cell.column + columns[cell.row & 1][port] };
}

static MmPoint
get_centre (MmMazeCell cell)
{
  return (MmPoint){ cell.column + 0.5 * (cell.row & 1), cell.row * ROW_HEIGHT };
}

static gboolean
get_side (MmMazeCell cell, MmPort port, MmSide *side)
{
  *side = mm_side_of_polygon (get_centre (cell), (port + 0.5) * G_PI / 3, 6);
  return TRUE;
}

static MmMazeCell
pick_in_row (int row, double x)
{
  return (MmMazeCell){ row, (int) floor (x + 0.5 - 0.5 * (row & 1)) };
}

static MmMazeCell
pick (MmPoint point)
{
  int row = (int) floor (point.y / ROW_HEIGHT);

  return mm_tiling_choose_nearer (&mm_tiling_hex, pick_in_row (row, point.x),
                                  pick_in_row (row + 1, point.x), point);
}

const MmTiling mm_tiling_hex = {
  .id = "hex",
  .shape = "hex",
  .title = N_("Hexagonal Maze"),
  .n_ports = 6,
  .longest_move = 1.001,
  .step = step,
  .get_centre = get_centre,
  .get_side = get_side,
  .pick = pick,
};
