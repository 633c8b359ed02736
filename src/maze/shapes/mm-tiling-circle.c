/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rings about a round central room, which is row 0. Ring R lies between the radii R and R + 1, and
 * its rooms are numbered clockwise from the top. The first ring has six rooms, and their number
 * doubles whenever the radius does, so a room is between one and two units wide.
 *
 * The central room can be entered from two opposite rooms, through its two outward ports. */

#include <glib/gi18n.h>

#include "mm-topology.h"

#define FIRST_RING 6
#define ORIGIN ((MmPoint){ 0, 0 })

/* Where a ring splits, a room has two neighbours outward. The second of them returns by IN_SECOND,
 * and every other room goes inward by IN. */
enum
{
  OUT,
  OUT_SECOND,
  CLOCKWISE,
  IN,
  IN_SECOND,
  ANTICLOCKWISE,
};

/* For each port of the central room, the room of the first ring that lies along that side. */
static const int centre_sides[] = { 0, 3, 1, 2, 4, 5 };

static int
count_ring (int row)
{
  return row <= 0 ? 1 : FIRST_RING << (g_bit_storage ((gulong) row) - 1);
}

/* Tells whether ring @row has twice as many rooms as the one inside it. */
static gboolean
is_doubled (int row)
{
  return (row & (row - 1)) == 0;
}

static MmPort
get_inward_port (MmMazeCell cell)
{
  if (cell.row == 1)
    return cell.column == centre_sides[OUT_SECOND] ? IN_SECOND : IN;

  return is_doubled (cell.row) && cell.column % 2 == 1 ? IN_SECOND : IN;
}

static MmMazeCell
step (const MmMazeGrid *grid, MmMazeCell cell, MmPort port)
{
  int count = count_ring (cell.row);

  if (cell.row == 0)
    return port <= OUT_SECOND ? (MmMazeCell){ 1, centre_sides[port] } : MM_NOWHERE;
  if (port == CLOCKWISE || port == ANTICLOCKWISE)
    return (MmMazeCell){ cell.row, (cell.column + (port == CLOCKWISE ? 1 : count - 1)) % count };
  if (port <= OUT_SECOND && is_doubled (cell.row + 1))
    return (MmMazeCell){ cell.row + 1, 2 * cell.column + (port == OUT_SECOND) };
  if (port == OUT)
    return (MmMazeCell){ cell.row + 1, cell.column };
  if (port != get_inward_port (cell))
    return MM_NOWHERE;
  if (cell.row == 1)
    return cell.column == centre_sides[port - IN] ? (MmMazeCell){ 0, 0 } : MM_NOWHERE;

  return (MmMazeCell){ cell.row - 1, is_doubled (cell.row) ? cell.column / 2 : cell.column };
}

/* Returns the point of @cell that lies @along it clockwise and @across it outward, from 0 to 1. */
static MmPoint
get_point (MmMazeCell cell, double along, double across)
{
  return mm_point_toward (ORIGIN, 2 * G_PI * (cell.column + along) / count_ring (cell.row),
                          cell.row + across);
}

static MmPoint
get_centre (MmMazeCell cell)
{
  return cell.row == 0 ? ORIGIN : get_point (cell, 0.5, 0.5);
}

static gboolean
get_side (MmMazeCell cell, MmPort port, MmSide *side)
{
  gboolean splits = is_doubled (cell.row + 1);

  if (cell.row == 0)
    {
      MmMazeCell outside = { 1, centre_sides[port] };

      *side = (MmSide){ get_point (outside, 0, 0), get_point (outside, 1, 0), TRUE };
    }
  else if (port == OUT)
    *side = (MmSide){ get_point (cell, 0, 1), get_point (cell, splits ? 0.5 : 1, 1), TRUE };
  else if (port == OUT_SECOND && splits)
    *side = (MmSide){ get_point (cell, 0.5, 1), get_point (cell, 1, 1), TRUE };
  else if (port == CLOCKWISE)
    *side = (MmSide){ get_point (cell, 1, 1), get_point (cell, 1, 0), FALSE };
  else if (port == get_inward_port (cell))
    *side = (MmSide){ get_point (cell, 1, 0), get_point (cell, 0, 0), TRUE };
  else if (port == ANTICLOCKWISE)
    *side = (MmSide){ get_point (cell, 0, 0), get_point (cell, 0, 1), FALSE };
  else
    return FALSE;

  return TRUE;
}

static MmMazeCell
pick (MmPoint point)
{
  int row = (int) MIN (hypot (point.x, point.y), MM_MAZE_MAX_SIDE);
  double turns = mm_point_get_bearing (ORIGIN, point) / (2 * G_PI) + 1;

  return (MmMazeCell){ row, (int) (turns * count_ring (row)) % count_ring (row) };
}

const MmTiling mm_tiling_circle = {
  .id = "circle",
  .shape = "circle",
  .title = N_("Circular Maze"),
  .n_ports = 6,
  .longest_move = 2.1,
  .step = step,
  .get_centre = get_centre,
  .get_side = get_side,
  .pick = pick,
  .count_ring = count_ring,
};
