/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-maze-resize.h"

#include <string.h>

#include "mm-maze-packing.h"

/* The two parts of a grid that lie outside a smaller one, in the order of a resize's members. */
typedef enum
{
  STRIP_RIGHT,
  STRIP_BOTTOM,
  N_STRIPS,
} Strip;

#define FIRST_STRIP_MEMBER 2

static MmArea
get_size (GVariant *resize)
{
  guint16 rows;
  guint16 columns;

  g_variant_get_child (resize, 0, "q", &rows);
  g_variant_get_child (resize, 1, "q", &columns);

  return (MmArea){ .rows = rows, .columns = columns };
}

static MmArea
get_whole (const MmMazeGrid *grid)
{
  return (MmArea){ .rows = grid->rows, .columns = grid->columns };
}

/* Returns a part of @outer that lies outside @inner. It may be empty. */
static MmArea
locate_strip (Strip strip, MmArea outer, MmArea inner)
{
  MmArea area = strip == STRIP_RIGHT
                    ? (MmArea){ 0, inner.columns, MIN (outer.rows, inner.rows),
                                outer.columns - inner.columns }
                    : (MmArea){ inner.rows, 0, outer.rows - inner.rows, outer.columns };

  return area.rows > 0 && area.columns > 0 ? area : (MmArea){ 0 };
}

static guint8 *
get_row (const MmMazeGrid *grid, MmArea area, int row)
{
  return grid->blocks + mm_maze_grid_index (grid, (MmMazeCell){ area.row + row, area.column });
}

/* Copies the top left of @source into @area of @grid. */
static void
paste (MmMazeGrid *grid, MmArea area, const MmMazeGrid *source)
{
  for (int row = 0; row < area.rows; row++)
    memcpy (get_row (grid, area, row), get_row (source, get_whole (source), row),
            (gsize) area.columns);
}

/* Returns a new grid of the blocks that @grid and @size have in common, and free ones beyond. */
static MmMazeGrid *
copy_to_size (const MmMazeGrid *grid, MmArea size)
{
  MmMazeGrid *copy = mm_maze_grid_new (size.rows, size.columns, MM_BLOCK_FREE);

  paste (copy, (MmArea){ 0, 0, MIN (size.rows, grid->rows), MIN (size.columns, grid->columns) },
         grid);
  return copy;
}

/* Returns a floating packed grid of the blocks in @area, or NULL if all are free. */
static GVariant *
pack_area (const MmMazeGrid *grid, MmArea area)
{
  g_autoptr (MmMazeGrid) part = NULL;

  if (area.rows == 0)
    return NULL;

  part = mm_maze_grid_new (area.rows, area.columns, MM_BLOCK_FREE);
  for (int row = 0; row < area.rows; row++)
    memcpy (get_row (part, get_whole (part), row), get_row (grid, area, row), (gsize) area.columns);

  for (MmBlock block = MM_BLOCK_WALL; block <= MM_BLOCK_EXIT; block++)
    if (mm_maze_grid_find (part, block, NULL))
      return mm_maze_pack (part);

  return NULL;
}

/* Writes into @grid the blocks that @resize adds to a grid of @old_size. Returns how many of them
 * are starts, or -1 if they are damaged or do not fit their place. */
static int
paste_strips (MmMazeGrid *grid, GVariant *resize, MmArea old_size)
{
  int starts = 0;

  for (Strip strip = 0; strip < N_STRIPS; strip++)
    {
      MmArea area = locate_strip (strip, get_size (resize), old_size);
      g_autoptr (GVariant) packed = NULL;
      g_autoptr (MmMazeGrid) part = NULL;

      g_variant_get_child (resize, FIRST_STRIP_MEMBER + strip, "m@(qqay)", &packed);
      if (packed == NULL)
        continue;

      part = mm_maze_unpack (packed);
      if (part == NULL || part->rows != area.rows || part->columns != area.columns)
        return -1;

      paste (grid, area, part);
      starts += mm_maze_grid_find (part, MM_BLOCK_START, NULL);
    }

  return starts;
}

GVariant *
mm_maze_resize_new (int rows, int columns)
{
  return g_variant_new ("(qqm@(qqay)m@(qqay))", rows, columns, NULL, NULL);
}

GVariant *
mm_maze_resize_invert (GVariant *resize, const MmMazeGrid *grid)
{
  MmArea size = get_size (resize);

  return g_variant_new ("(qqm@(qqay)m@(qqay))", grid->rows, grid->columns,
                        pack_area (grid, locate_strip (STRIP_RIGHT, get_whole (grid), size)),
                        pack_area (grid, locate_strip (STRIP_BOTTOM, get_whole (grid), size)));
}

MmMazeGrid *
mm_maze_resize_apply (GVariant *resize, const MmMazeGrid *grid)
{
  MmMazeGrid *resized = copy_to_size (grid, get_size (resize));

  paste_strips (resized, resize, get_whole (grid));
  return resized;
}

void
mm_resizable_grid_set (MmResizableGrid *self, const MmMazeGrid *grid)
{
  mm_resizable_grid_clear (self);
  *self = (MmResizableGrid){ .storage = mm_maze_grid_copy (grid),
                             .rows = grid->rows,
                             .columns = grid->columns,
                             .starts = mm_maze_grid_find (grid, MM_BLOCK_START, NULL) };
}

void
mm_resizable_grid_clear (MmResizableGrid *self)
{
  g_clear_pointer (&self->storage, mm_maze_grid_unref);
}

/* Growing by half keeps the copies few, however many small steps there are. */
static int
grow_side (int side, int needed)
{
  return needed <= side ? side : CLAMP (side + side / 2, needed, MM_MAZE_MAX_SIDE);
}

static void
reserve (MmResizableGrid *self, MmArea size)
{
  MmMazeGrid *old = self->storage;

  if (size.rows <= old->rows && size.columns <= old->columns)
    return;

  self->storage = copy_to_size (old, (MmArea){ .rows = grow_side (old->rows, size.rows),
                                               .columns = grow_side (old->columns, size.columns) });
  mm_maze_grid_unref (old);
}

static void
erase (MmResizableGrid *self, MmArea area)
{
  for (int row = 0; row < area.rows; row++)
    {
      guint8 *blocks = get_row (self->storage, area, row);

      self->starts -= memchr (blocks, MM_BLOCK_START, (gsize) area.columns) != NULL;
      memset (blocks, MM_BLOCK_FREE, (gsize) area.columns);
    }
}

gboolean
mm_resizable_grid_resize (MmResizableGrid *self, GVariant *resize)
{
  MmArea old_size = { .rows = self->rows, .columns = self->columns };
  MmArea size = get_size (resize);
  int new_starts;

  if (size.rows == 0 || size.columns == 0 ||
      !mm_maze_grid_check_size (size.rows, size.columns, NULL))
    return FALSE;

  for (Strip strip = 0; strip < N_STRIPS; strip++)
    erase (self, locate_strip (strip, old_size, size));

  reserve (self, size);
  new_starts = paste_strips (self->storage, resize, old_size);
  self->rows = size.rows;
  self->columns = size.columns;
  self->starts += new_starts;

  return new_starts >= 0 && self->starts <= 1;
}
