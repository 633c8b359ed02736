/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze is a graph. This interface tells which cells are neighbours, which of them are joined, and
 * where they lie. Every algorithm that walks or searches a maze goes through it. A maze of blocks
 * answers by arithmetic, and any other asks its MmTiling. */

#pragma once

#include <math.h>

#include "mm-maze-grid.h"

#define MM_TILING_MAX_SIDE 2000 /* rooms */
#define MM_TILING_MAX_RINGS 1000
#define MM_TILING_MAX_CELLS ((gsize) 4200000)

/* A side of a room, going clockwise round the room. */
typedef struct
{
  MmPoint from;
  MmPoint to;
  gboolean is_arc; /* of a circle about the origin */
} MmSide;

/* A way of dividing the plane into rooms. Its ports are numbered so that the way back through port
 * P is always port P + n_ports / 2, modulo n_ports. A room need not use them all. */
struct _MmTiling
{
  const char *id;      /* in saved games and the history */
  const char *shape;   /* as --shape and JSON files give it */
  const char *title;   /* such as "Hexagonal Maze", marked with N_() */
  guint n_ports;       /* 4 or 6 */
  double longest_move; /* no two neighbours are further apart than this */

  /* Returns the neighbour at @port, which may be outside the grid, or MM_NOWHERE. */
  MmMazeCell (*step) (const MmMazeGrid *grid, MmMazeCell cell, MmPort port);
  MmPoint (*get_centre) (MmMazeCell cell);
  /* Returns FALSE if the room has no side at @port. */
  gboolean (*get_side) (MmMazeCell cell, MmPort port, MmSide *side);
  /* Returns the cell that holds @point. */
  MmMazeCell (*pick) (MmPoint point);
  /* Returns the number of rooms in a ring. It is set only if the rows are rings about the origin.
   */
  int (*count_ring) (int row);
};

extern const MmTiling mm_tiling_square;
extern const MmTiling mm_tiling_hex;
extern const MmTiling mm_tiling_triangle;
extern const MmTiling mm_tiling_circle;
extern const MmTiling mm_tiling_weave; /* squares whose corridors may cross */

#define MM_N_TILINGS 5

/* Every tiling, then NULL. The history stores their places in this list, so add new ones last. */
extern const MmTiling *const mm_tilings[MM_N_TILINGS + 1];

/* Returns the tiling called @id, or NULL. */
const MmTiling *mm_tiling_find (const char *id);

/* Returns the side that faces @bearing of the regular polygon of @n_sides about @centre whose sides
 * are 0.5 away from it. */
MmSide mm_side_of_polygon (MmPoint centre, double bearing, int n_sides);

/* Returns whichever of the cells @a and @b has its centre nearer to @point. */
MmMazeCell
mm_tiling_choose_nearer (const MmTiling *self, MmMazeCell a, MmMazeCell b, MmPoint point);

/* In a woven maze, returns the bit of a room's `doors` which says that a tunnel passes under the
 * room along the axis of @port. The rooms at the two ends of a tunnel are neighbours. */
static inline guint
mm_tunnel_bit (MmPort port)
{
  return 1U << (MM_MAX_PORTS + port % 2);
}

/* Returns the point at @distance from @origin. A bearing is in radians, clockwise from up. */
static inline MmPoint
mm_point_toward (MmPoint origin, double bearing, double distance)
{
  return (MmPoint){ origin.x + distance * sin (bearing), origin.y - distance * cos (bearing) };
}

static inline double
mm_point_get_bearing (MmPoint from, MmPoint to)
{
  return atan2 (to.x - from.x, from.y - to.y);
}

static inline double
mm_point_square_distance (MmPoint a, MmPoint b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Returns the point that lies @amount (0 to 1) of the way from @a to @b. */
static inline MmPoint
mm_point_mix (MmPoint a, MmPoint b, double amount)
{
  return (MmPoint){ a.x + (b.x - a.x) * amount, a.y + (b.y - a.y) * amount };
}

/* Returns the turn from one bearing to another, from -π to π. */
static inline double
mm_bearing_subtract (double to, double from)
{
  return remainder (to - from, 2 * G_PI);
}

/* The graph */

static inline guint
mm_topology_count_ports (const MmMazeGrid *grid)
{
  return G_LIKELY (grid->tiling == NULL) ? MM_N_DIRECTIONS : grid->tiling->n_ports;
}

/* Returns the port that leads back after a move through @port. */
static inline MmPort
mm_topology_reverse (const MmMazeGrid *grid, MmPort port)
{
  guint half = mm_topology_count_ports (grid) / 2;

  return port < half ? port + half : port - half;
}

/* Returns the cell beyond @port of @cell, whether or not there is a door. It may be no room. */
static inline MmMazeCell
mm_topology_step (const MmMazeGrid *grid, MmMazeCell cell, MmPort port)
{
  return G_LIKELY (grid->tiling == NULL) ? mm_maze_cell_step (cell, port)
                                         : grid->tiling->step (grid, cell, port);
}

/* Tells whether one can leave @cell by @port, and if so sets *@next to where that leads. */
static inline gboolean
mm_topology_pass (const MmMazeGrid *grid, MmMazeCell cell, MmPort port, MmMazeCell *next)
{
  if (G_LIKELY (grid->tiling == NULL))
    {
      *next = mm_maze_cell_step (cell, port);
      return mm_maze_grid_is_open (grid, *next);
    }

  if (!(grid->doors[mm_maze_grid_index (grid, cell)] & MM_ALL_PORTS & 1U << port))
    return FALSE;

  *next = grid->tiling->step (grid, cell, port);
  return TRUE;
}

static inline gboolean
mm_topology_has_door (const MmMazeGrid *grid, MmMazeCell cell, MmPort port)
{
  return mm_topology_pass (grid, cell, port, &cell);
}

/* Finds the port of @from beyond which @to lies, whether or not there is a door. */
gboolean
mm_topology_find_port (const MmMazeGrid *grid, MmMazeCell from, MmMazeCell to, MmPort *port);

/* Returns the ports of @grid in the order in which a search tries them: @order among squares, and
 * clockwise in any other tiling. */
void mm_topology_order_ports (const MmMazeGrid *grid, MmOrder order, MmPort ports[MM_MAX_PORTS]);

/* Moves @cell to the next cell in reading order that is not a wall. Begin with MM_NOWHERE. Returns
 * FALSE after the last. */
static inline gboolean
mm_topology_next_room (const MmMazeGrid *grid, MmMazeCell *cell)
{
  do
    if (cell->row < 0 || ++cell->column == grid->columns)
      *cell = (MmMazeCell){ cell->row + 1, 0 };
  while (cell->row < grid->rows && grid->blocks[mm_maze_grid_index (grid, *cell)] == MM_BLOCK_WALL);

  return cell->row < grid->rows;
}

/* The geometry */

static inline MmPoint
mm_topology_get_centre (const MmMazeGrid *grid, MmMazeCell cell)
{
  return grid->tiling == NULL ? (MmPoint){ cell.column, cell.row }
                              : grid->tiling->get_centre (cell);
}

static inline gboolean
mm_topology_has_rings (const MmMazeGrid *grid)
{
  return grid->tiling != NULL && grid->tiling->count_ring != NULL;
}

/* Returns the middle of @side. */
MmPoint mm_side_get_middle (MmSide side);

/* Returns the point at @amount (0 to 1) of the way from @from to its neighbour @to. Among rings,
 * the way curves with them and passes through the middle of the door. */
MmPoint mm_topology_travel (const MmMazeGrid *grid, MmMazeCell from, MmMazeCell to, double amount);

/* Returns the bearing of the cell beyond @port of @cell. */
double mm_topology_get_bearing (const MmMazeGrid *grid, MmMazeCell cell, MmPort port);

/* Mazes with a tiling */

/* Returns a grid in which every cell of @tiling is a room without doors. Rings ignore @columns. */
MmMazeGrid *mm_topology_new_grid (const MmTiling *tiling, int rows, int columns);

/* Opens or closes the door at @port of @cell, on both of its sides. */
void mm_topology_set_door (MmMazeGrid *grid, MmMazeCell cell, MmPort port, gboolean open);

/* Sets `n_rooms` and `bounds`, and numbers the rooms in reading order unless they have numbers.
 * Call it once the rooms are settled. */
void mm_topology_finish (MmMazeGrid *grid);

/* Tells whether there is one start and one exit, and every door is a door from both sides. */
gboolean mm_topology_is_valid (const MmMazeGrid *grid);

/* Returns the room with @number, or MM_NOWHERE. It looks through the whole grid. */
MmMazeCell mm_topology_find_room (const MmMazeGrid *grid, guint number);

static inline guint
mm_topology_get_number (const MmMazeGrid *grid, MmMazeCell cell)
{
  return grid->numbers[mm_maze_grid_index (grid, cell)];
}

/* Returns a rectangle of cells that holds every room that touches @box. */
MmArea mm_topology_get_area (const MmMazeGrid *grid, MmBox box);

/* Finds the side of the outer wall that is left open beside @cell, if that is the start or the
 * exit and lies on the rim. */
gboolean mm_topology_find_opening (const MmMazeGrid *grid, MmMazeCell cell, MmPort *port);
