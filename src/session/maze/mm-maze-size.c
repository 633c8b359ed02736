/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-size.h"

#include <glib/gi18n.h>

#include "mm-topology.h"

const MmMazeSize mm_maze_sizes[MM_MAZE_N_SIZES] = {
  { .id = "tiny", .label = N_("Tiny"), .maze_title = N_("Tiny Maze"), .width = 5, .height = 4 },
  { .id = "small",
    .label = N_("Small"),
    .maze_title = N_("Small Maze"),
    .width = 12,
    .height = 9 },
  { .id = "medium",
    .label = N_("Medium"),
    .maze_title = N_("Medium Maze"),
    .width = 24,
    .height = 16 },
  { .id = "large",
    .label = N_("Large"),
    .maze_title = N_("Large Maze"),
    .width = 42,
    .height = 28 },
};

const MmMazeSize *
mm_maze_size_find (const MmMazeGrid *grid)
{
  for (const MmMazeSize *size = mm_maze_sizes; size < mm_maze_sizes + MM_MAZE_N_SIZES; size++)
    if (grid->tiling == NULL && grid->rows == 2 * size->height + 1 &&
        grid->columns == 2 * size->width + 1)
      return size;

  return NULL;
}

char *
mm_maze_size_describe (int rows, int columns, gboolean by_rooms)
{
  if (by_rooms)
    /* Translators: the width and height of a maze. */
    return g_strdup_printf (_("%d × %d rooms"), columns / 2, rows / 2);

  /* Translators: the size of a maze. */
  return g_strdup_printf (_("%d × %d blocks"), rows, columns);
}

char *
mm_maze_size_describe_grid (const MmMazeGrid *grid, gboolean by_rooms)
{
  if (grid->tiling != NULL)
    return g_strdup_printf (ngettext ("%'u room", "%'u rooms", grid->n_rooms), grid->n_rooms);

  return mm_maze_size_describe (grid->rows, grid->columns, by_rooms);
}

const char *
mm_maze_size_get_title (const MmMazeGrid *grid)
{
  const MmMazeSize *standard = mm_maze_size_find (grid);

  if (grid->tiling != NULL)
    return _(grid->tiling->title);

  return standard != NULL ? _(standard->maze_title) : NULL;
}
