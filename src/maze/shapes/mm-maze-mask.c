/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A room is inside a silhouette if its centre is. To bridge the islands, one breadth-first search
 * spreads from all of them over the cells outside. Wherever the spread of two islands that are not
 * yet joined meets, the way back to each becomes a bridge. The time is linear. */

#include "mm-maze-mask.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "mm-disjoint-sets.h"
#include "mm-topology.h"

#define THRESHOLD 128

/* What the search knows of a cell. Below these, a cell holds the MmPort by which it was reached. */
enum
{
  UNREACHED = MM_MAX_PORTS,
  KEPT,
};

typedef struct
{
  MmMazeGrid *grid; /* still has all its rooms */
  guint8 *states;
  guint32 *islands; /* disjoint sets of cells */
  GArray *queue;
} Bridger;

static gboolean
covers (const MmMazeMask *self, MmBox frame, MmPoint point)
{
  MmPoint middle = mm_point_mix (frame.min, frame.max, 0.5);
  double scale =
      MAX (self->width / (frame.max.x - frame.min.x), self->height / (frame.max.y - frame.min.y));
  double x = (point.x - middle.x) * scale + self->width / 2.0;
  double y = (point.y - middle.y) * scale + self->height / 2.0;

  return x >= 0 && y >= 0 && x < self->width && y < self->height &&
         self->inside[(gsize) y * (gsize) self->width + (gsize) x];
}

/* Returns the box that the silhouette must fit. Among rings, it is shrunk until it is all inside.
 */
static MmBox
get_frame (const MmMazeMask *self, const MmMazeGrid *grid)
{
  double farthest = 0;
  double scale;

  if (!mm_topology_has_rings (grid))
    return grid->bounds;

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (self->inside[(gsize) y * (gsize) self->width + (gsize) x])
        farthest =
            MAX (farthest,
                 mm_point_square_distance ((MmPoint){ x + 0.5, y + 0.5 },
                                           (MmPoint){ self->width / 2.0, self->height / 2.0 }));

  scale = grid->rows / (sqrt (farthest) + 0.5) / 2;
  return (MmBox){ { -self->width * scale, -self->height * scale },
                  { self->width * scale, self->height * scale } };
}

static void
keep_way_back (Bridger *self, MmMazeCell cell)
{
  guint8 *state;

  while (*(state = &self->states[mm_maze_grid_index (self->grid, cell)]) != KEPT)
    {
      cell = mm_topology_step (self->grid, cell, mm_topology_reverse (self->grid, *state));
      *state = KEPT;
    }
}

/* Joins @cell to the neighbours that the search has reached and, if @spreads, queues the others. */
static void
visit (Bridger *self, MmMazeCell cell, gboolean spreads)
{
  const MmMazeGrid *grid = self->grid;
  guint32 here = (guint32) mm_maze_grid_index (grid, cell);

  for (MmPort port = 0; port < grid->tiling->n_ports; port++)
    {
      MmMazeCell next = mm_topology_step (grid, cell, port);
      guint32 there = (guint32) mm_maze_grid_index (grid, next);

      if (!mm_maze_grid_is_open (grid, next) || (self->states[there] == UNREACHED && !spreads) ||
          !mm_sets_join (self->islands, here, there))
        continue;

      if (self->states[there] == UNREACHED)
        {
          self->states[there] = (guint8) port;
          g_array_append_val (self->queue, next);
        }
      else
        {
          keep_way_back (self, cell);
          keep_way_back (self, next);
        }
    }
}

MmMazeMask *
mm_maze_mask_new (const guint8 *pixels, int width, int height, gsize stride)
{
  MmArea area = { 0 };
  MmMazeMask *self;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (pixels[(gsize) y * stride + (gsize) x] >= THRESHOLD)
        mm_area_add (&area, (MmMazeCell){ y, x });

  if (area.rows == 0)
    return NULL;

  self = g_atomic_rc_box_alloc (sizeof *self + (gsize) area.rows * (gsize) area.columns);
  self->width = area.columns;
  self->height = area.rows;
  for (int y = 0; y < area.rows; y++)
    for (int x = 0; x < area.columns; x++)
      self->inside[(gsize) y * (gsize) area.columns + (gsize) x] =
          pixels[(gsize) (area.row + y) * stride + (gsize) (area.column + x)] >= THRESHOLD;

  return self;
}

MmMazeMask *
mm_maze_mask_ref (MmMazeMask *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
mm_maze_mask_unref (MmMazeMask *self)
{
  g_atomic_rc_box_release (self);
}

gboolean
mm_maze_mask_apply (const MmMazeMask *self, MmMazeGrid *grid, GError **error)
{
  gsize size = mm_maze_grid_get_size (grid);
  g_autofree guint8 *states = g_malloc0 (size);
  g_autofree guint32 *islands = mm_sets_new (size);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  Bridger bridger = { .grid = grid, .states = states, .islands = islands, .queue = queue };
  MmBox frame = get_frame (self, grid);

  for (MmMazeCell cell = MM_NOWHERE; mm_topology_next_room (grid, &cell);)
    {
      gboolean inside = covers (self, frame, mm_topology_get_centre (grid, cell));

      states[mm_maze_grid_index (grid, cell)] = inside ? KEPT : UNREACHED;
      if (inside)
        g_array_append_val (queue, cell);
    }

  if (queue->len < 2)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                           _("The silhouette covers fewer than two rooms. Make the maze larger."));
      return FALSE;
    }

  for (guint i = 0; i < queue->len; i++)
    visit (&bridger, g_array_index (queue, MmMazeCell, i), FALSE);
  for (guint i = 0; i < queue->len; i++)
    visit (&bridger, g_array_index (queue, MmMazeCell, i), TRUE);

  for (gsize i = 0; i < size; i++)
    if (states[i] != KEPT)
      grid->blocks[i] = MM_BLOCK_WALL;
  g_clear_pointer (&grid->numbers, g_free);
  mm_topology_finish (grid);

  return TRUE;
}
