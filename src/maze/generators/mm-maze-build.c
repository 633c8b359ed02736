/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-build.h"

#include "mm-maze-marks.h"
#include "mm-topology.h"

/* Finds the cells of the rooms on both sides of door number @index. */
static void
find_rooms (const MmMazeBuild *self, guint index, MmMazeCell *from, MmMazeCell *to)
{
  MmMazeDoor door = g_array_index (self->doors, MmMazeDoor, index);

  if (self->grid->tiling != NULL)
    {
      *from = door.room;
      *to = mm_topology_step (self->grid, door.room, door.port);
      return;
    }

  *from = (MmMazeCell){ 2 * door.room.row + 1, 2 * door.room.column + 1 };
  *to = mm_maze_cell_step (mm_maze_cell_step (*from, door.port), door.port);
}

/* A cell has been dug if it has a door, not counting the ends in a lattice's outer wall. */
static void
update_mark (MmMazeBuild *self, MmMazeCell cell, MmArea *changed)
{
  const MmMazeGrid *grid = self->grid;
  gboolean is_dug = FALSE;
  MmMazeCell next;

  for (MmPort port = 0; port < mm_topology_count_ports (grid); port++)
    is_dug |= mm_topology_pass (grid, cell, port, &next) &&
              (grid->tiling != NULL || mm_maze_grid_get (grid, next) == MM_BLOCK_FREE);

  self->marks[mm_maze_grid_index (grid, cell)] = is_dug ? MM_SEARCH_MARK_VISITED : 0;
  mm_area_add (changed, cell);
}

static void
set_door (MmMazeBuild *self, guint index, gboolean open, MmArea *changed)
{
  MmPort port = g_array_index (self->doors, MmMazeDoor, index).port;
  MmMazeCell from;
  MmMazeCell to;

  find_rooms (self, index, &from, &to);
  if (self->grid->tiling != NULL)
    mm_topology_set_door (self->grid, from, port, open);
  else
    {
      MmMazeCell doorway = mm_maze_cell_step (from, port);

      mm_maze_grid_set (self->grid, doorway, open ? MM_BLOCK_FREE : MM_BLOCK_WALL);
      self->marks[mm_maze_grid_index (self->grid, doorway)] = open ? MM_SEARCH_MARK_VISITED : 0;
    }

  update_mark (self, from, changed);
  update_mark (self, to, changed);
}

MmMazeBuild *
mm_maze_build_new (MmMazeGrid *finished, GArray *doors)
{
  MmMazeBuild *self = g_new0 (MmMazeBuild, 1);

  self->finished = mm_maze_grid_ref (finished);
  self->doors = g_array_ref (doors);
  self->step = doors->len;
  self->grid = mm_maze_grid_copy (finished);
  self->marks = g_malloc0 (mm_maze_grid_get_size (finished));
  mm_maze_build_seek (self, 0);

  return self;
}

void
mm_maze_build_free (MmMazeBuild *self)
{
  mm_maze_grid_unref (self->finished);
  mm_maze_grid_unref (self->grid);
  g_array_unref (self->doors);
  g_free (self->marks);
  g_free (self);
}

MmArea
mm_maze_build_seek (MmMazeBuild *self, guint step)
{
  MmArea changed = { 0 };
  MmMazeCell from;

  while (self->step < MIN (step, self->doors->len))
    set_door (self, self->step++, TRUE, &changed);
  while (self->step > step)
    set_door (self, --self->step, FALSE, &changed);

  self->latest = MM_NOWHERE;
  if (self->step > 0)
    find_rooms (self, self->step - 1, &from, &self->latest);

  return changed;
}
