/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-accessible-text.h"

#include <glib/gi18n.h>

static void
append_direction (GString *list, MmDirection direction)
{
  if (list->len > 0)
    g_string_append (list, ", ");
  g_string_append (list, mm_direction_get_name (direction));
}

char *
mm_maze_describe_cell (MmMaze *maze, const guint8 *marks, MmMazeCell cell)
{
  static const char *const contents[] = {
    [MM_BLOCK_FREE] = NC_("maze cell", "free"),
    [MM_BLOCK_WALL] = NC_("maze cell", "wall"),
    [MM_BLOCK_START] = NC_("maze cell", "start"),
    [MM_BLOCK_EXIT] = NC_("maze cell", "exit"),
  };
  const MmMazeGrid *grid = mm_maze_get_grid (maze);
  MmBlock block = mm_maze_grid_get (grid, cell);
  const char *content = g_dpgettext2 (NULL, "maze cell", contents[block]);
  g_autoptr (GString) ways = g_string_new (NULL);

  if (block == MM_BLOCK_FREE && marks != NULL &&
      marks[mm_maze_grid_index (grid, cell)] & MM_SEARCH_MARK_VISITED)
    content = C_("maze cell", "visited");

  for (MmDirection direction = 0; direction < MM_N_DIRECTIONS; direction++)
    if (block != MM_BLOCK_WALL && mm_maze_grid_is_open (grid, mm_maze_cell_step (cell, direction)))
      append_direction (ways, direction);

  if (ways->len == 0)
    /* Translators: a screen reader's name for a cell of a maze; %s is its content. */
    return g_strdup_printf (_("Row %d, column %d: %s"), cell.row, cell.column, content);

  /* Translators: a cell of a maze, its content, and the directions that no wall blocks. */
  return g_strdup_printf (_("Row %d, column %d: %s. Open: %s"), cell.row, cell.column, content,
                          ways->str);
}

char *
mm_maze_describe_presses (const MmMazePath *path, gboolean by_rooms)
{
  GString *presses = g_string_new (NULL);

  for (guint move = 0; move < mm_maze_path_get_moves (path); move++)
    {
      MmMazeCell from = mm_maze_path_get_cell (path, move);

      if (!by_rooms || move == 0 || (from.row & from.column & 1))
        append_direction (presses, mm_maze_path_get_direction (path, move));
    }

  return g_string_free (presses, FALSE);
}
