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
fill_port_lists (MmCarver *self)
{
  for (guint ports = 1; ports <= MM_ALL_PORTS; ports++)
    for (guint port = 0, count = 0; port < MM_MAX_PORTS; port++)
      if (ports & (1U << port))
        self->port_lists[ports] += 1 + (port << (4 * ++count));
}

static void
list_offsets (MmCarver *self, const MmMazeGrid *grid, MmMazeCell cell)
{
  int room = mm_carver_room (self, cell.column, cell.row);

  for (MmPort port = 0; port < self->n_ports; port++)
    {
      MmMazeCell next = mm_topology_step (grid, cell, port);
      gboolean is_listed = self->kinds != NULL || mm_maze_grid_contains (grid, next);

      mm_carver_get_offsets (self, room)[port] =
          (is_listed ? mm_carver_room (self, next.column, next.row) : 0) - room;
    }
}

/* All the hexagons of even rows have their neighbours at the same offsets, and so have those of odd
 * rows. Two entries then replace a table that would not fit in the processor's cache. */
static void
list_neighbours (MmCarver *self, const MmMazeGrid *grid, gsize size)
{
  gboolean has_kinds = grid->tiling == &mm_tiling_hex;

  self->kinds = has_kinds ? g_malloc0 (size) : NULL;
  self->neighbours = g_new0 (int, (has_kinds ? 2 : size) * self->n_ports);

  for (int y = 0; y < grid->rows; y++)
    {
      const guint8 *blocks = grid->blocks + mm_maze_grid_index (grid, (MmMazeCell){ y, 0 });
      guint8 *rooms = self->rooms + mm_carver_room (self, 0, y);
      int width = grid->columns;

      for (int x = 0; x < width; x++)
        rooms[x] = blocks[x] == MM_BLOCK_WALL ? MM_ROOM_OUTSIDE : 0;

      if (has_kinds)
        memset (self->kinds + mm_carver_room (self, 0, y), y % 2, (gsize) width);
      for (int x = 0; x < (has_kinds ? 1 : width); x++)
        if (has_kinds || rooms[x] == 0)
          list_offsets (self, grid, (MmMazeCell){ y, x });
    }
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
  fill_port_lists (self);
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
  g_clear_pointer (&self->kinds, g_free);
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
