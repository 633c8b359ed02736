/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-visit-order.h"

#define MAX_BLOCKS ((gsize) 512 * 512)

typedef struct
{
  const MmMazeGrid *grid;
  guint8 *layer;
  guint64 step;
  guint last_step;
} Recorder;

static void
record_step (MmMazeCell cell, gboolean went_back, gpointer data)
{
  Recorder *self = data;

  if (!went_back)
    self->layer[mm_maze_grid_index (self->grid, cell)] =
        (guint8) (self->step * G_MAXUINT8 / self->last_step);
  self->step++;
}

guint8 *
mm_visit_order_new (const MmMazeSearch *search, const MmMazeGrid *grid)
{
  Recorder recorder = { .grid = grid, .last_step = MAX (mm_maze_search_get_length (search), 1) };

  if (mm_maze_grid_get_size (grid) > MAX_BLOCKS)
    return NULL;

  recorder.layer = g_malloc0 (mm_maze_grid_get_size (grid));
  mm_maze_search_foreach_step (search, record_step, &recorder);
  return recorder.layer;
}
