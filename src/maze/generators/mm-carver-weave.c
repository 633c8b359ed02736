/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Weaves a maze that any generator has carved. It closes every door and lays the crossings first:
 * a corridor through a room, and a tunnel under it. Then it opens the generator's doors again in
 * their order, except those that would make a loop, and last any walls that still part the maze.
 *
 * Crossings never touch, even by a corner. So they cannot form a loop among themselves, and the
 * eight rooms round each one keep the maze connected. The time is linear. */

#include "mm-carver.h"
#include "mm-disjoint-sets.h"
#include "mm-topology.h"

static gboolean
can_cross (const MmMazeGrid *grid, MmMazeCell cell)
{
  for (int row = cell.row - 1; row <= cell.row + 1; row++)
    for (int column = cell.column - 1; column <= cell.column + 1; column++)
      {
        MmMazeCell near = { row, column };

        if (!mm_maze_grid_is_open (grid, near) || grid->doors[mm_maze_grid_index (grid, near)] != 0)
          return FALSE;
      }

  return TRUE;
}

static void
open_unless_joined (MmCarver *self, guint32 *sets, int room, MmPort port)
{
  int next = mm_carver_neighbour (self, room, port);

  if (!(self->rooms[next] & MM_ROOM_OUTSIDE) && mm_sets_join (sets, (guint32) room, (guint32) next))
    mm_carver_open (self, room, port);
}

/* Lays a tunnel under @room along the axis of @along, and a corridor across it. */
static void
lay_crossing (MmCarver *self, guint32 *sets, int room, MmDirection along)
{
  MmDirection back = mm_direction_opposite (along);
  int before = room + self->offsets[back];
  int after = room + self->offsets[along];

  mm_carver_get_offsets (self, before)[along] = after - before;
  mm_carver_get_offsets (self, after)[back] = before - after;
  mm_carver_get_offsets (self, room)[along] = -room;
  mm_carver_get_offsets (self, room)[back] = -room;

  open_unless_joined (self, sets, room, mm_direction_turn (along, 1));
  open_unless_joined (self, sets, room, mm_direction_turn (along, 3));
  open_unless_joined (self, sets, before, along);
}

void
mm_carver_weave (MmCarver *self, MmMazeGrid *grid, int percent)
{
  int n_cells = mm_carver_room (self, self->width, self->height);
  g_autofree guint32 *sets = mm_sets_new ((gsize) n_cells);
  g_autoptr (GArray) carved = g_steal_pointer (&self->log);

  self->log = g_array_new (FALSE, FALSE, sizeof (MmCarvedDoor));
  for (int room = 0; room < n_cells; room++)
    self->rooms[room] &= MM_ROOM_OUTSIDE;

  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell);)
    if (can_cross (grid, cell) && mm_carver_roll (self, 100) < percent)
      {
        MmDirection along = (MmDirection) mm_carver_roll (self, 2);

        grid->doors[mm_maze_grid_index (grid, cell)] = (guint8) mm_tunnel_bit (along);
        lay_crossing (self, sets, mm_carver_room (self, cell.column, cell.row), along);
      }

  for (guint i = 0; i < carved->len; i++)
    {
      MmCarvedDoor door = g_array_index (carved, MmCarvedDoor, i);

      open_unless_joined (self, sets, door.room, door.port);
    }

  for (int room = 0; room < n_cells; room++)
    for (MmPort port = 0; port < MM_N_DIRECTIONS; port++)
      open_unless_joined (self, sets, room, port);
}
