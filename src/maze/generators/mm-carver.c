/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-carver.h"

#include <string.h>

#include "mm-topology.h"

static void
fill_choices (MmCarver *self)
{
  for (guint sides = 1; sides < 1U << MM_N_DIRECTIONS; sides++)
    for (guint way = 0, count = 0; count < MM_CARVER_N_CHOICES; way = mm_direction_turn (way, 1))
      if (sides & (1U << way))
        self->choices[count++] |= way << (2 * sides);
}

static void
list_neighbours (MmCarver *self, const MmMazeGrid *grid, gsize size)
{
  /* Local copies stay in registers, since no store to the table can alias them. */
  const MmCarver carver = *self;
  const MmMazeGrid rooms = *grid;
  int *neighbours = g_new0 (int, size *carver.n_ports);

  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (&rooms, &cell);)
    {
      int room = mm_carver_room (&carver, cell.column, cell.row);

      carver.rooms[room] = 0;
      for (MmPort port = 0; port < carver.n_ports; port++)
        {
          MmMazeCell next = rooms.tiling->step (grid, cell, port);

          if (mm_maze_grid_contains (&rooms, next))
            neighbours[(gsize) room * carver.n_ports + port] =
                mm_carver_room (&carver, next.column, next.row);
        }
    }

  self->neighbours = neighbours;
}

void
mm_carver_init (MmCarver *self,
                const MmMazeRecipe *recipe,
                const MmMazeGrid *grid,
                MmProgress *progress)
{
  int width = grid != NULL ? grid->columns : recipe->width;
  int height = grid != NULL ? grid->rows : recipe->height;
  int stride = width + 2;
  gsize size = (gsize) stride * (gsize) (height + 2);

  *self = (MmCarver){
    .width = width,
    .height = height,
    .offsets = { -stride, 1, stride, -1 },
    .rooms = memset (g_malloc (size), MM_ROOM_OUTSIDE, size),
    .n_rooms = grid != NULL ? grid->n_rooms : (guint) width * (guint) height,
    .n_ports = grid != NULL ? grid->tiling->n_ports : MM_N_DIRECTIONS,
    .progress = progress,
  };
  fill_choices (self);
  mm_random_init (&self->random, recipe->seed, recipe->stream);

  if (grid != NULL)
    list_neighbours (self, grid, size);
  else
    for (int y = 0; y < height; y++)
      memset (self->rooms + mm_carver_room (self, 0, y), 0, (gsize) width);
}

void
mm_carver_clear (MmCarver *self)
{
  g_clear_pointer (&self->rooms, g_free);
  g_clear_pointer (&self->neighbours, g_free);
  g_clear_pointer (&self->log, g_array_unref);
}

MmMazeCell
mm_carver_get_cell (const MmCarver *self, int room)
{
  int stride = self->offsets[MM_DIRECTION_DOWN];

  return (MmMazeCell){ room / stride - 1, room % stride - 1 };
}

void
mm_carver_braid (MmCarver *self, int percent)
{
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      {
        int room = mm_carver_room (self, x, y);
        guint doors = self->rooms[room] & MM_ROOM_DOORS;
        guint walls;

        if ((doors & (doors - 1)) != 0 || self->rooms[room] & MM_ROOM_OUTSIDE ||
            mm_carver_roll (self, 100) >= percent)
          continue;

        walls = mm_carver_sides_without (self, room, MM_ROOM_OUTSIDE) & ~doors;
        if (walls != 0)
          mm_carver_open (self, room, mm_carver_pick_side (self, walls));
      }
}
