/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Setting a line compares the new path with the old one, and rewrites only what follows their
 * common prefix. A path may cross a side twice, so only the move that drew a side erases it. */

#include "mm-maze-line.h"

enum
{
  MOVE_DIRECTION = 0x3,
  MOVE_DREW = 1 << 2,
};

struct _MmMazeLine
{
  int columns;
  guint8 *layer;
  GByteArray *moves;
  MmMazeCell start;
  MmMazeCell end;
};

static guint8 *
links_of (MmMazeLine *self, MmMazeCell cell)
{
  return &self->layer[(gsize) cell.row * (gsize) self->columns + (gsize) cell.column];
}

/* Moves the line's end by one block. If @flip is set, it toggles the side that it crosses. */
static void
cross_side (MmMazeLine *self, MmDirection direction, gboolean flip, MmArea *changed)
{
  MmMazeCell from = self->end;

  self->end = mm_maze_cell_step (from, direction);
  if (!flip)
    return;

  *links_of (self, from) ^= 1 << direction;
  *links_of (self, self->end) ^= 1 << mm_direction_opposite (direction);
  mm_area_add (changed, from);
  mm_area_add (changed, self->end);
}

static guint
count_common_moves (MmMazeLine *self, const MmMazePath *path, guint moves)
{
  guint common = 0;

  if (moves == 0 || !mm_maze_cell_equal (self->start, mm_maze_path_get_cell (path, 0)))
    return 0;

  while (common < MIN (moves, self->moves->len) &&
         (self->moves->data[common] & MOVE_DIRECTION) == mm_maze_path_get_direction (path, common))
    common++;

  return common;
}

MmMazeLine *
mm_maze_line_new (const MmMazeGrid *grid)
{
  MmMazeLine *self = g_new0 (MmMazeLine, 1);

  self->columns = grid->columns;
  self->layer = g_malloc0 (mm_maze_grid_get_size (grid));
  self->moves = g_byte_array_new ();

  return self;
}

void
mm_maze_line_free (MmMazeLine *self)
{
  g_byte_array_unref (self->moves);
  g_free (self->layer);
  g_free (self);
}

MmArea
mm_maze_line_set (MmMazeLine *self, const MmMazePath *path, guint moves)
{
  guint length = path != NULL ? MIN (moves, mm_maze_path_get_moves (path)) : 0;
  guint common = count_common_moves (self, path, length);
  MmArea changed = { 0 };

  for (guint i = self->moves->len; i > common; i--)
    {
      guint8 move = self->moves->data[i - 1];

      cross_side (self, mm_direction_opposite (move & MOVE_DIRECTION), move & MOVE_DREW, &changed);
    }

  if (common == 0 && length > 0)
    self->start = self->end = mm_maze_path_get_cell (path, 0);

  g_byte_array_set_size (self->moves, length);
  for (guint i = common; i < length; i++)
    {
      MmDirection direction = mm_maze_path_get_direction (path, i);
      gboolean draws = !(*links_of (self, self->end) & 1 << direction);

      self->moves->data[i] = (guint8) (direction | (draws ? MOVE_DREW : 0));
      cross_side (self, direction, draws, &changed);
    }

  return changed;
}

const guint8 *
mm_maze_line_get_layer (const MmMazeLine *self)
{
  return self->layer;
}
