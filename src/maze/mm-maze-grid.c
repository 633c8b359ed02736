/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-grid.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mm-read-error.h"

static gboolean
is_valid_side (int side)
{
  return side >= 1 && side <= MM_MAZE_MAX_SIDE;
}

static gboolean
find_from (const MmMazeGrid *self, MmBlock block, gsize from, MmMazeCell *cell)
{
  const guint8 *found = memchr (self->blocks + from, block, mm_maze_grid_get_size (self) - from);

  if (found != NULL && cell != NULL)
    *cell = mm_maze_grid_cell (self, (gsize) (found - self->blocks));

  return found != NULL;
}

gboolean
mm_maze_grid_check_size (guint64 rows, guint64 columns, GError **error)
{
  if (rows <= MM_MAZE_MAX_SIDE && columns <= MM_MAZE_MAX_SIDE)
    return TRUE;

  return mm_read_fail (error, MM_READ_ERROR_TOO_LARGE,
                       _("The maze is too large: the limit is %d blocks a side."),
                       MM_MAZE_MAX_SIDE);
}

MmMazeGrid *
mm_maze_grid_new (int rows, int columns, MmBlock fill)
{
  gsize size = (gsize) rows * (gsize) columns;

  g_return_val_if_fail (is_valid_side (rows) && is_valid_side (columns), NULL);

  return mm_maze_grid_new_take (rows, columns, memset (g_malloc (size), fill, size));
}

MmMazeGrid *
mm_maze_grid_new_take (int rows, int columns, guint8 *blocks)
{
  MmMazeGrid *self;

  g_return_val_if_fail (is_valid_side (rows) && is_valid_side (columns), NULL);

  self = g_new0 (MmMazeGrid, 1);
  self->rows = rows;
  self->columns = columns;
  self->blocks = blocks;
  g_atomic_ref_count_init (&self->references);

  return self;
}

MmMazeGrid *
mm_maze_grid_copy (const MmMazeGrid *self)
{
  gsize size = mm_maze_grid_get_size (self);
  MmMazeGrid *copy =
      mm_maze_grid_new_take (self->rows, self->columns, g_memdup2 (self->blocks, size));

  copy->tiling = self->tiling;
  copy->doors = g_memdup2 (self->doors, size);
  copy->numbers = g_memdup2 (self->numbers, size * sizeof *self->numbers);
  copy->n_rooms = self->n_rooms;
  copy->bounds = self->bounds;

  return copy;
}

MmMazeGrid *
mm_maze_grid_ref (MmMazeGrid *self)
{
  g_atomic_ref_count_inc (&self->references);
  return self;
}

void
mm_maze_grid_unref (MmMazeGrid *self)
{
  if (!g_atomic_ref_count_dec (&self->references))
    return;

  g_free (self->blocks);
  g_free (self->doors);
  g_free (self->numbers);
  g_free (self);
}

void
mm_maze_grid_unshare (MmMazeGrid **self)
{
  MmMazeGrid *shared = *self;

  if (g_atomic_ref_count_compare (&shared->references, 1))
    return;

  *self = mm_maze_grid_copy (shared);
  mm_maze_grid_unref (shared);
}

gboolean
mm_maze_grid_equal (const MmMazeGrid *a, const MmMazeGrid *b)
{
  gsize size = mm_maze_grid_get_size (a);

  return a == b || (a->rows == b->rows && a->columns == b->columns && a->tiling == b->tiling &&
                    memcmp (a->blocks, b->blocks, size) == 0 &&
                    (a->tiling == NULL || memcmp (a->doors, b->doors, size) == 0));
}

gboolean
mm_maze_grid_find (const MmMazeGrid *self, MmBlock block, MmMazeCell *cell)
{
  return find_from (self, block, 0, cell);
}

gboolean
mm_maze_grid_find_next (const MmMazeGrid *self, MmBlock block, MmMazeCell *cell)
{
  g_return_val_if_fail (mm_maze_grid_contains (self, *cell), FALSE);

  return find_from (self, block, mm_maze_grid_index (self, *cell) + 1, cell);
}

void
mm_maze_grid_move_end (MmMazeGrid *self, MmBlock end, MmMazeCell cell)
{
  MmMazeCell old;

  g_return_if_fail (end == MM_BLOCK_START || end == MM_BLOCK_EXIT);
  g_return_if_fail (mm_maze_grid_contains (self, cell));

  for (gboolean more = mm_maze_grid_find (self, end, &old); more;
       more = mm_maze_grid_find_next (self, end, &old))
    mm_maze_grid_set (self, old, MM_BLOCK_FREE);

  mm_maze_grid_set (self, cell, end);
}

gboolean
mm_maze_grid_is_lattice (const MmMazeGrid *self)
{
  if (self->tiling != NULL || self->rows < 3 || self->columns < 3 || self->rows % 2 == 0 ||
      self->columns % 2 == 0)
    return FALSE;

  for (int row = 0; row < self->rows; row++)
    {
      const guint8 *blocks = self->blocks + (gsize) row * (gsize) self->columns;
      gboolean posts = row % 2 == 0;

      for (int column = row % 2; column < self->columns; column += 2)
        if ((blocks[column] == MM_BLOCK_WALL) != posts)
          return FALSE;
    }

  return TRUE;
}
