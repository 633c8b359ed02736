/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-query.h"

MmMazeQuery *
mm_maze_query_new (MmMazeGrid *grid)
{
  MmMazeQuery *self = g_new0 (MmMazeQuery, 1);

  self->grid = mm_maze_grid_ref (grid);
  self->method = &mm_maze_method_shortest;
  self->order = MM_ORDER_CLASSROOM;
  mm_maze_grid_find (grid, MM_BLOCK_START, &self->from);

  return self;
}

void
mm_maze_query_free (gpointer query)
{
  mm_maze_grid_unref (((MmMazeQuery *) query)->grid);
  g_free (query);
}

gpointer
mm_maze_query_solve (gpointer query, MmProgress *progress, GError **error)
{
  const MmMazeQuery *self = query;

  return mm_maze_solve (self->grid, self->method, self->from, self->order, progress, error);
}
