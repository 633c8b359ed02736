/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-room-graph.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"

#define TOLERANCE 0.1 /* how far a centre may be from where the tiling has it */
#define MAX_COORDINATE (2.0 * MM_MAZE_MAX_SIDE)

/* Maps the file's coordinates to the tiling's. */
typedef struct
{
  double scale;
  MmPoint shift;
} Transform;

static MmPoint
get_centre (const MmRoomGraph *self, Transform transform, guint room)
{
  return (MmPoint){ self->rooms[room].x * transform.scale + transform.shift.x,
                    self->rooms[room].y * transform.scale + transform.shift.y };
}

static gboolean
is_in_range (MmPoint point)
{
  return fabs (point.x) <= MAX_COORDINATE && fabs (point.y) <= MAX_COORDINATE;
}

/* Stores each room's cell in @cells. Returns how many rooms fit before the first that does not. */
static guint
find_cells (const MmRoomGraph *self, Transform transform, MmMazeCell *cells)
{
  for (guint room = 0; room < self->n_rooms; room++)
    {
      MmPoint centre = get_centre (self, transform, room);

      if (!is_in_range (centre))
        return room;

      cells[room] = self->tiling->pick (centre);
      if (cells[room].row < 0 || cells[room].column < 0 ||
          mm_point_square_distance (centre, self->tiling->get_centre (cells[room])) >
              TOLERANCE * TOLERANCE)
        return room;
    }

  return self->n_rooms;
}

/* Returns the scale at which the shortest door is 1 long. */
static double
find_scale (const MmRoomGraph *self)
{
  double least = INFINITY;

  for (const guint32 *door = self->doors; door < self->doors + 2 * (gsize) self->n_doors; door += 2)
    least = MIN (least, mm_point_square_distance (self->rooms[door[0]], self->rooms[door[1]]));

  return isnormal (least) && fabs (sqrt (least) - 1) > TOLERANCE ? 1 / sqrt (least) : 1;
}

/* Tries the centres as they are, and then moved near the origin. A tiling repeats after two rows
 * and two columns, so there are four cells on which to try the first room. */
static gboolean
fit_rooms (const MmRoomGraph *self, MmMazeCell *cells, GError **error)
{
  Transform scaled = { .scale = self->tiling->count_ring != NULL ? 1 : find_scale (self) };
  guint fitted = find_cells (self, scaled, cells);
  MmPoint first = get_centre (self, scaled, 0);
  MmPoint offset = { 0, 0 };

  for (guint room = 0; room < self->n_rooms; room++)
    {
      MmPoint centre = get_centre (self, scaled, room);

      offset = (MmPoint){ MAX (offset.x, first.x - centre.x), MAX (offset.y, first.y - centre.y) };
    }

  for (int i = 0;
       i < 4 && fitted < self->n_rooms && self->tiling->count_ring == NULL && is_in_range (offset);
       i++)
    {
      MmMazeCell near = self->tiling->pick (offset);
      MmPoint target =
          self->tiling->get_centre ((MmMazeCell){ near.row + 1 + i / 2, near.column + 1 + i % 2 });
      guint count = find_cells (
          self, (Transform){ scaled.scale, { target.x - first.x, target.y - first.y } }, cells);

      fitted = MAX (fitted, count);
    }

  if (fitted == self->n_rooms)
    return TRUE;

  /* Translators: %s is the name of a shape in a file, such as "hex". */
  return mm_read_fail (error, MM_READ_ERROR_INVALID,
                       _("Room %u is not at the centre of a room of the shape “%s”."), fitted,
                       self->tiling->shape);
}

static MmMazeGrid *
create_grid (const MmRoomGraph *self, const MmMazeCell *cells, GError **error)
{
  g_autoptr (MmMazeGrid) grid = NULL;
  int rows = 0;
  int columns = 0;

  for (guint room = 0; room < self->n_rooms; room++)
    {
      rows = MAX (rows, cells[room].row + 1);
      columns = MAX (columns, cells[room].column + 1);
    }
  if (self->tiling->count_ring != NULL)
    columns = self->tiling->count_ring (rows - 1);

  if (MAX (rows, columns) > MM_MAZE_MAX_SIDE ||
      (gsize) rows * (gsize) columns > MM_TILING_MAX_CELLS)
    {
      g_set_error (
          error, MM_READ_ERROR, MM_READ_ERROR_TOO_LARGE,
          _("The rooms are spread too widely: the limit is an area of about %d × %d rooms."),
          MM_TILING_MAX_SIDE, MM_TILING_MAX_SIDE);
      return NULL;
    }

  grid = mm_topology_new_grid (self->tiling, rows, columns);
  grid->numbers = g_new0 (guint32, mm_maze_grid_get_size (grid));
  memset (grid->blocks, MM_BLOCK_WALL, mm_maze_grid_get_size (grid));

  for (guint room = 0; room < self->n_rooms; room++)
    {
      if (mm_maze_grid_is_open (grid, cells[room]))
        {
          g_set_error (error, MM_READ_ERROR, MM_READ_ERROR_INVALID,
                       _("Rooms %u and %u are in the same place."),
                       mm_topology_get_number (grid, cells[room]), room);
          return NULL;
        }

      mm_maze_grid_set (grid, cells[room], MM_BLOCK_FREE);
      grid->numbers[mm_maze_grid_index (grid, cells[room])] = room;
    }

  return g_steal_pointer (&grid);
}

/* Among squares, a door between rooms that are two apart is a tunnel under the room between them.
 */
static void
mark_tunnel (MmMazeGrid *grid, MmMazeCell from, MmMazeCell to)
{
  for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
    {
      MmMazeCell middle = mm_maze_cell_step (from, way);

      if (mm_maze_cell_equal (mm_maze_cell_step (middle, way), to) &&
          mm_maze_grid_is_open (grid, middle))
        {
          grid->tiling = &mm_tiling_weave;
          grid->doors[mm_maze_grid_index (grid, middle)] |= mm_tunnel_bit (way);
        }
    }
}

static gboolean
open_doors (const MmRoomGraph *self, const MmMazeCell *cells, MmMazeGrid *grid, GError **error)
{
  const guint32 *end = self->doors + 2 * (gsize) self->n_doors;

  if (self->tiling->n_ports == MM_N_DIRECTIONS)
    for (const guint32 *door = self->doors; door < end; door += 2)
      mark_tunnel (grid, cells[door[0]], cells[door[1]]);

  for (const guint32 *door = self->doors; door < end; door += 2)
    {
      MmPort port;
      MmPort back;

      if (!mm_topology_find_port (grid, cells[door[0]], cells[door[1]], &port) ||
          !mm_topology_find_port (grid, cells[door[1]], cells[door[0]], &back))
        return mm_read_fail (
            error, MM_READ_ERROR_INVALID,
            _("There is a door between rooms %u and %u, which are not neighbours."), door[0],
            door[1]);

      mm_topology_set_door (grid, cells[door[0]], port, TRUE);
    }

  return TRUE;
}

MmMazeGrid *
mm_room_graph_lay_out (const MmRoomGraph *self, GError **error)
{
  g_autofree MmMazeCell *cells = g_new0 (MmMazeCell, self->n_rooms);
  g_autoptr (MmMazeGrid) grid = NULL;

  if (!fit_rooms (self, cells, error) || (grid = create_grid (self, cells, error)) == NULL ||
      !open_doors (self, cells, grid, error))
    return NULL;

  mm_maze_grid_set (grid, cells[self->start], MM_BLOCK_START);
  mm_maze_grid_set (grid, cells[self->exit], MM_BLOCK_EXIT);
  mm_topology_finish (grid);

  return g_steal_pointer (&grid);
}
