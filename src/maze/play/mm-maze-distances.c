/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A breadth-first flood. When the distance outgrows sixteen bits, every level is halved and the
 * unit doubled, which happens eleven times at most. */

#include "mm-maze-distances.h"

#include <string.h>

#include "mm-topology.h"

static void
halve_levels (MmMazeDistances *self, gsize size)
{
  for (gsize i = 0; i < size; i++)
    if (self->levels[i] != MM_MAZE_UNREACHED)
      self->levels[i] /= 2;

  self->unit *= 2;
}

static void
reach (MmMazeDistances *self, const MmMazeGrid *grid, MmMazeCell cell, guint moves, GArray *queue)
{
  gsize index = mm_maze_grid_index (grid, cell);

  if (!mm_maze_grid_is_open (grid, cell) || self->levels[index] != MM_MAZE_UNREACHED)
    return;

  if (moves / self->unit == MM_MAZE_UNREACHED)
    halve_levels (self, mm_maze_grid_get_size (grid));

  self->levels[index] = (guint16) (moves / self->unit);
  self->farthest = moves;
  g_array_append_val (queue, cell);
}

MmMazeDistances *
mm_maze_distances_new (const MmMazeGrid *grid,
                       MmMazeCell from,
                       MmProgress *progress,
                       GError **error)
{
  g_autoptr (MmMazeDistances) self = g_new0 (MmMazeDistances, 1);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (MmMazeCell));
  gsize size = mm_maze_grid_get_size (grid);
  gsize reached = 0;

  self->levels = memset (g_new (guint16, size), 0xff, size * sizeof (guint16));
  self->unit = 1;

  reach (self, grid, from, 0, queue);
  for (guint moves = 1; queue->len > 0; moves++)
    {
      guint count = queue->len;

      reached += count;
      /* About half of a maze is wall. */
      if (!mm_progress_update (progress, 2.0 * (double) reached / (double) size, error))
        return NULL;

      for (guint i = 0; i < count; i++)
        for (MmPort way = 0; way < mm_topology_count_ports (grid); way++)
          {
            MmMazeCell next;

            if (mm_topology_pass (grid, g_array_index (queue, MmMazeCell, i), way, &next))
              reach (self, grid, next, moves, queue);
          }
      g_array_remove_range (queue, 0, count);
    }

  return g_steal_pointer (&self);
}

void
mm_maze_distances_free (MmMazeDistances *self)
{
  g_free (self->levels);
  g_free (self);
}
