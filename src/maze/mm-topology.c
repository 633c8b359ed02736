/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-topology.h"

#include <string.h>

/* No part of a room is further than this from its centre. */
#define ROOM_RADIUS 1.25

#define ORIGIN ((MmPoint){ 0, 0 })

const MmTiling *const mm_tilings[MM_N_TILINGS + 1] = {
  &mm_tiling_square, &mm_tiling_hex, &mm_tiling_triangle, &mm_tiling_circle, &mm_tiling_weave, NULL,
};

static inline void
add_point (MmBox *box, MmPoint point)
{
  box->min = (MmPoint){ MIN (box->min.x, point.x), MIN (box->min.y, point.y) };
  box->max = (MmPoint){ MAX (box->max.x, point.x), MAX (box->max.y, point.y) };
}

static void
add_room (MmBox *box, const MmTiling *tiling, MmMazeCell cell)
{
  MmSide side;

  for (MmPort port = 0; port < tiling->n_ports; port++)
    if (tiling->get_side (cell, port, &side))
      {
        add_point (box, side.from);
        add_point (box, mm_side_get_middle (side));
      }
}

/* Tells whether @cell could touch the bounds. Rings have no such simple test. */
static inline gboolean
may_be_outermost (const MmMazeGrid *grid, MmMazeCell cell)
{
  const guint8 *here = grid->blocks + mm_maze_grid_index (grid, cell);

  return cell.row == 0 || cell.column == 0 || cell.row == grid->rows - 1 ||
         cell.column == grid->columns - 1 || here[-1] == MM_BLOCK_WALL ||
         here[1] == MM_BLOCK_WALL || here[-grid->columns] == MM_BLOCK_WALL ||
         here[grid->columns] == MM_BLOCK_WALL ||
         (mm_topology_has_rings (grid) &&
          !mm_maze_grid_is_open (grid, mm_topology_step (grid, cell, 0)));
}

/* Mixes two points by their bearing and their distance from the origin. */
static MmPoint
mix_about_origin (MmPoint a, MmPoint b, double amount)
{
  double from = hypot (a.x, a.y);
  double to = hypot (b.x, b.y);
  double bearing = mm_point_get_bearing (ORIGIN, a);

  if (from == 0 || to == 0)
    return mm_point_mix (a, b, amount);

  bearing += amount * mm_bearing_subtract (mm_point_get_bearing (ORIGIN, b), bearing);
  return mm_point_toward (ORIGIN, bearing, from + amount * (to - from));
}

const MmTiling *
mm_tiling_find (const char *id)
{
  for (gsize i = 0; id != NULL && mm_tilings[i] != NULL; i++)
    if (g_ascii_strcasecmp (mm_tilings[i]->id, id) == 0)
      return mm_tilings[i];

  return NULL;
}

MmSide
mm_side_of_polygon (MmPoint centre, double bearing, int n_sides)
{
  double half = G_PI / n_sides;
  double radius = 0.5 / cos (half);

  return (MmSide){ .from = mm_point_toward (centre, bearing - half, radius),
                   .to = mm_point_toward (centre, bearing + half, radius) };
}

MmMazeCell
mm_tiling_choose_nearer (const MmTiling *self, MmMazeCell a, MmMazeCell b, MmPoint point)
{
  return mm_point_square_distance (self->get_centre (a), point) <=
                 mm_point_square_distance (self->get_centre (b), point)
             ? a
             : b;
}

gboolean
mm_topology_find_port (const MmMazeGrid *grid, MmMazeCell from, MmMazeCell to, MmPort *port)
{
  for (*port = 0; *port < mm_topology_count_ports (grid); (*port)++)
    if (mm_maze_cell_equal (mm_topology_step (grid, from, *port), to))
      return TRUE;

  return FALSE;
}

void
mm_topology_order_ports (const MmMazeGrid *grid, MmOrder order, MmPort ports[MM_MAX_PORTS])
{
  guint n_ports = mm_topology_count_ports (grid);

  for (guint i = 0; i < n_ports; i++)
    ports[i] = n_ports == MM_N_DIRECTIONS ? order.directions[i] : i;
}

MmPoint
mm_side_get_middle (MmSide side)
{
  return (side.is_arc ? mix_about_origin : mm_point_mix) (side.from, side.to, 0.5);
}

MmPoint
mm_topology_travel (const MmMazeGrid *grid, MmMazeCell from, MmMazeCell to, double amount)
{
  MmPoint a = mm_topology_get_centre (grid, from);
  MmPoint b = mm_topology_get_centre (grid, to);
  MmPort port;
  MmSide side;

  if (!mm_topology_has_rings (grid) || !mm_topology_find_port (grid, from, to, &port) ||
      !grid->tiling->get_side (from, port, &side))
    return mm_point_mix (a, b, amount);

  return amount < 0.5 ? mix_about_origin (a, mm_side_get_middle (side), 2 * amount)
                      : mix_about_origin (mm_side_get_middle (side), b, 2 * amount - 1);
}

double
mm_topology_get_bearing (const MmMazeGrid *grid, MmMazeCell cell, MmPort port)
{
  return mm_point_get_bearing (mm_topology_get_centre (grid, cell),
                               mm_topology_get_centre (grid, mm_topology_step (grid, cell, port)));
}

MmMazeGrid *
mm_topology_new_grid (const MmTiling *tiling, int rows, int columns)
{
  MmMazeGrid *grid;

  if (tiling->count_ring != NULL)
    columns = tiling->count_ring (rows - 1);

  grid = mm_maze_grid_new (rows, columns, MM_BLOCK_WALL);
  grid->tiling = tiling;
  grid->doors = g_malloc0 (mm_maze_grid_get_size (grid));
  for (int row = 0; row < rows; row++)
    memset (grid->blocks + mm_maze_grid_index (grid, (MmMazeCell){ row, 0 }), MM_BLOCK_FREE,
            (gsize) (tiling->count_ring != NULL ? tiling->count_ring (row) : columns));

  return grid;
}

void
mm_topology_set_door (MmMazeGrid *grid, MmMazeCell cell, MmPort port, gboolean open)
{
  guint8 *here = &grid->doors[mm_maze_grid_index (grid, cell)];
  guint8 *there = &grid->doors[mm_maze_grid_index (grid, mm_topology_step (grid, cell, port))];

  if (mm_topology_has_door (grid, cell, port) == !!open)
    return;

  *here ^= 1U << port;
  *there ^= 1U << mm_topology_reverse (grid, port);
}

void
mm_topology_finish (MmMazeGrid *grid)
{
  gboolean has_numbers = grid->numbers != NULL;
  MmBox bounds = { { INFINITY, INFINITY }, { -INFINITY, -INFINITY } };
  guint count = 0;

  if (!has_numbers)
    grid->numbers = g_new0 (guint32, mm_maze_grid_get_size (grid));

  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell); count++)
    {
      if (!has_numbers)
        grid->numbers[mm_maze_grid_index (grid, cell)] = count;
      if (may_be_outermost (grid, cell))
        add_room (&bounds, grid->tiling, cell);
    }

  grid->n_rooms = count;
  grid->bounds = bounds;
}

gboolean
mm_topology_is_valid (const MmMazeGrid *grid)
{
  guint counts[MM_BLOCK_EXIT + 1] = { 0 };

  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell);)
    {
      counts[mm_maze_grid_get (grid, cell)]++;
      if (mm_topology_has_rings (grid) && cell.column >= grid->tiling->count_ring (cell.row))
        return FALSE;

      for (MmPort port = 0; port < MM_MAX_PORTS; port++)
        {
          MmMazeCell next;

          if (mm_topology_has_door (grid, cell, port) &&
              (port >= grid->tiling->n_ports ||
               !mm_maze_grid_is_open (grid, next = mm_topology_step (grid, cell, port)) ||
               !mm_topology_pass (grid, next, mm_topology_reverse (grid, port), &next) ||
               !mm_maze_cell_equal (next, cell)))
            return FALSE;
        }
    }

  return counts[MM_BLOCK_START] == 1 && counts[MM_BLOCK_EXIT] == 1;
}

MmMazeCell
mm_topology_find_room (const MmMazeGrid *grid, guint number)
{
  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell);)
    if (mm_topology_get_number (grid, cell) == number)
      return cell;

  return MM_NOWHERE;
}

MmArea
mm_topology_get_area (const MmMazeGrid *grid, MmBox box)
{
  MmPoint min = { box.min.x - ROOM_RADIUS, box.min.y - ROOM_RADIUS };
  MmPoint max = { box.max.x + ROOM_RADIUS, box.max.y + ROOM_RADIUS };
  MmMazeCell first = grid->tiling->pick (min);
  MmMazeCell last = grid->tiling->pick (max);

  if (mm_topology_has_rings (grid))
    {
      MmPoint nearest = { CLAMP (0, min.x, max.x), CLAMP (0, min.y, max.y) };
      MmPoint farthest = { MAX (-min.x, max.x), MAX (-min.y, max.y) };

      first = (MmMazeCell){ grid->tiling->pick (nearest).row, 0 };
      last.row = grid->tiling->pick (farthest).row;
      last.column = grid->tiling->count_ring (last.row) - 1;
    }

  first = (MmMazeCell){ MAX (first.row, 0), MAX (first.column, 0) };
  last = (MmMazeCell){ MIN (last.row, grid->rows - 1), MIN (last.column, grid->columns - 1) };
  if (last.row < first.row || last.column < first.column)
    return (MmArea){ 0 };

  return (MmArea){ first.row, first.column, last.row - first.row + 1,
                   last.column - first.column + 1 };
}

/* Of the sides that have no room behind them, the one that faces away from the middle is taken. */
gboolean
mm_topology_find_opening (const MmMazeGrid *grid, MmMazeCell cell, MmPort *port)
{
  MmPoint middle = mm_point_mix (grid->bounds.min, grid->bounds.max, 0.5);
  double farthest = -1;
  MmSide side;

  if (mm_maze_grid_get (grid, cell) == MM_BLOCK_FREE)
    return FALSE;

  for (MmPort way = 0; way < grid->tiling->n_ports; way++)
    if (grid->tiling->get_side (cell, way, &side))
      {
        MmPoint door = mm_side_get_middle (side);
        MmPoint behind = mm_point_mix (mm_topology_get_centre (grid, cell), door, 1.2);
        double distance = mm_point_square_distance (door, middle);

        if (!mm_maze_grid_is_open (grid, grid->tiling->pick (behind)) && distance > farthest)
          {
            farthest = distance;
            *port = way;
          }
      }

  return farthest >= 0;
}
