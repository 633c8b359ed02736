/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-visited-cells.h"

#include "mm-maze-marks.h"

struct _MmVisitedCells
{
  GVariant *variant;
  guint16 rows;
  guint16 columns;
  guint8 *marks;
};

MmVisitedCells *
mm_visited_cells_new (const MmMazeGrid *grid, const GArray *cells)
{
  g_autofree guint32 *indices = g_new (guint32, cells->len);

  for (guint i = 0; i < cells->len; i++)
    indices[i] = (guint32) mm_maze_grid_index (grid, g_array_index (cells, MmMazeCell, i));

  return mm_visited_cells_new_from_variant (g_variant_new (
      "(qq@au)", grid->rows, grid->columns,
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, indices, cells->len, sizeof *indices)));
}

MmVisitedCells *
mm_visited_cells_new_from_variant (GVariant *variant)
{
  MmVisitedCells *self = g_new0 (MmVisitedCells, 1);
  g_autoptr (GVariant) list = NULL;
  const guint32 *indices;
  gsize size = 0;
  gsize count;

  self->variant = g_variant_ref_sink (variant);
  g_variant_get (variant, "(qq@au)", &self->rows, &self->columns, &list);
  if (mm_maze_grid_check_size (self->rows, self->columns, NULL))
    size = (gsize) self->rows * self->columns;

  self->marks = g_malloc0 (size);
  indices = g_variant_get_fixed_array (list, &count, sizeof *indices);
  for (gsize i = 0; i < count; i++)
    if (indices[i] < size)
      self->marks[indices[i]] = MM_SEARCH_MARK_VISITED;

  return self;
}

void
mm_visited_cells_free (MmVisitedCells *self)
{
  g_variant_unref (self->variant);
  g_free (self->marks);
  g_free (self);
}

GVariant *
mm_visited_cells_get_variant (const MmVisitedCells *self)
{
  return self->variant;
}

const guint8 *
mm_visited_cells_get_marks (const MmVisitedCells *self, const MmMazeGrid *grid)
{
  return self->rows == grid->rows && self->columns == grid->columns ? self->marks : NULL;
}
