/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-rooms.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "mm-topology.h"

static gboolean
find_ends (const MmMazeGrid *grid, MmMazeCell *start, MmMazeCell *exit)
{
  MmMazeCell other;

  if (!mm_maze_grid_find (grid, MM_BLOCK_START, start) ||
      !mm_maze_grid_find (grid, MM_BLOCK_EXIT, exit))
    return FALSE;

  other = *exit;
  return !mm_maze_grid_find_next (grid, MM_BLOCK_EXIT, &other);
}

static MmMazeCell
get_room (const MmMazeGrid *lattice, MmMazeCell block)
{
  return (MmMazeCell){ MIN (block.row, lattice->rows - 2) / 2,
                       MIN (block.column, lattice->columns - 2) / 2 };
}

static MmMazeCell
get_block (MmMazeCell room)
{
  return (MmMazeCell){ 2 * room.row + 1, 2 * room.column + 1 };
}

/* Gives @rooms the doors of @blocks, in which they are either a lattice's rooms or single blocks.
 */
static void
copy_doors (const MmMazeGrid *blocks, MmMazeGrid *rooms)
{
  gboolean is_lattice = blocks->rows != rooms->rows;

  for (MmMazeCell room = MM_NOWHERE; mm_topology_next_room (rooms, &room);)
    for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
      if (mm_topology_has_door (blocks, is_lattice ? get_block (room) : room, way) &&
          mm_maze_grid_contains (rooms, mm_maze_cell_step (room, way)))
        rooms->doors[mm_maze_grid_index (rooms, room)] |= 1U << way;

  mm_topology_finish (rooms);
}

static MmMazeGrid *
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, message);
  return NULL;
}

MmMazeGrid *
mm_maze_lattice_to_rooms (const MmMazeGrid *grid)
{
  MmMazeGrid *rooms;
  MmMazeCell start;
  MmMazeCell exit;

  if (!mm_maze_grid_is_lattice (grid) || !find_ends (grid, &start, &exit) ||
      mm_maze_cell_equal (get_room (grid, start), get_room (grid, exit)))
    return NULL;

  rooms = mm_topology_new_grid (&mm_tiling_square, grid->rows / 2, grid->columns / 2);
  mm_maze_grid_set (rooms, get_room (grid, start), MM_BLOCK_START);
  mm_maze_grid_set (rooms, get_room (grid, exit), MM_BLOCK_EXIT);
  copy_doors (grid, rooms);

  return rooms;
}

MmMazeGrid *
mm_maze_to_rooms (MmMazeGrid *grid, GError **error)
{
  gsize blocks_a_room = mm_maze_grid_is_lattice (grid) ? 4 : 1;
  MmMazeGrid *rooms;
  MmMazeCell start;
  MmMazeCell exit;

  if (grid->tiling != NULL)
    return mm_maze_grid_ref (grid);
  if (!find_ends (grid, &start, &exit))
    return refuse (error, _("A JSON file needs a maze with one start and one exit."));
  if (mm_maze_grid_get_size (grid) / blocks_a_room > MM_TILING_MAX_CELLS)
    return refuse (
        error, _("The maze is too large for a JSON file, which holds about four million rooms."));

  rooms = mm_maze_lattice_to_rooms (grid);
  if (rooms != NULL)
    return rooms;

  rooms = mm_maze_grid_copy (grid);
  rooms->tiling = &mm_tiling_square;
  rooms->doors = g_malloc0 (mm_maze_grid_get_size (rooms));
  copy_doors (grid, rooms);

  return rooms;
}

MmMazeGrid *
mm_maze_to_blocks (MmMazeGrid *grid, GError **error)
{
  MmMazeGrid *blocks;

  if (grid->tiling == NULL)
    return mm_maze_grid_ref (grid);
  if (grid->tiling != &mm_tiling_square)
    return refuse (
        error,
        _("Rows of digits can only hold a square maze without crossings. Use a .json file or a picture."));
  if (!mm_maze_grid_check_size (2 * (guint64) grid->rows + 1, 2 * (guint64) grid->columns + 1,
                                error))
    return NULL;

  blocks = mm_maze_grid_new (2 * grid->rows + 1, 2 * grid->columns + 1, MM_BLOCK_WALL);
  for (MmMazeCell room = MM_NOWHERE; mm_topology_next_room (grid, &room);)
    {
      MmMazeCell block = get_block (room);
      MmPort opening;

      mm_maze_grid_set (blocks, block, MM_BLOCK_FREE);
      for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
        if (mm_topology_has_door (grid, room, way))
          mm_maze_grid_set (blocks, mm_maze_cell_step (block, way), MM_BLOCK_FREE);

      if (mm_topology_find_opening (grid, room, &opening))
        block = mm_maze_cell_step (block, opening);
      mm_maze_grid_set (blocks, block, mm_maze_grid_get (grid, room));
    }

  return blocks;
}
