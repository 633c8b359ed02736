/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-cell.h"

#include <glib/gi18n.h>

static const char *const direction_ids[MM_N_DIRECTIONS] = {
  /* Translators: the four directions in a maze, as they appear in a list: "Open: up, right". */
  NC_("direction", "up"),
  NC_("direction", "right"),
  NC_("direction", "down"),
  NC_("direction", "left"),
};

gboolean
mm_maze_cell_direction_to (MmMazeCell from, MmMazeCell to, MmDirection *direction)
{
  for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
    if (mm_maze_cell_equal (mm_maze_cell_step (from, way), to))
      {
        *direction = way;
        return TRUE;
      }

  return FALSE;
}

const char *
mm_direction_get_name (MmDirection direction)
{
  g_return_val_if_fail (direction < MM_N_DIRECTIONS, NULL);

  return g_dpgettext2 (NULL, "direction", direction_ids[direction]);
}

void
mm_area_add (MmArea *self, MmMazeCell cell)
{
  int bottom = cell.row + 1;
  int right = cell.column + 1;

  if (self->rows > 0)
    {
      bottom = MAX (bottom, self->row + self->rows);
      right = MAX (right, self->column + self->columns);
      cell = (MmMazeCell){ MIN (cell.row, self->row), MIN (cell.column, self->column) };
    }

  *self = (MmArea){ cell.row, cell.column, bottom - cell.row, right - cell.column };
}

gboolean
mm_order_parse (const char *text, MmOrder *order)
{
  g_auto (GStrv) words = g_strsplit (text, ",", -1);
  MmOrder parsed;
  guint found = 0;

  if (g_strv_length (words) != MM_N_DIRECTIONS)
    return FALSE;

  for (guint i = 0; i < MM_N_DIRECTIONS; i++)
    for (MmDirection way = 0; way < MM_N_DIRECTIONS; way++)
      if (g_ascii_strcasecmp (g_strstrip (words[i]), direction_ids[way]) == 0)
        {
          parsed.directions[i] = way;
          found |= 1U << way;
        }

  if (found != (1U << MM_N_DIRECTIONS) - 1)
    return FALSE;

  *order = parsed;
  return TRUE;
}

char *
mm_order_to_string (MmOrder order)
{
  const MmDirection *ways = order.directions;

  return g_strjoin (",", direction_ids[ways[0]], direction_ids[ways[1]], direction_ids[ways[2]],
                    direction_ids[ways[3]], NULL);
}
