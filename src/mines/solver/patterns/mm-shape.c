/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mm-shape.h"

#include <string.h>

#include "mm-neighbors.h"

/* The bits of an orientation. */
enum
{
  MIRROR_COLUMNS = 1,
  MIRROR_ROWS = 2,
  TRANSPOSE = 4,
};

static MmCell
orient (MmCell cell, int width, int height, int orientation)
{
  if (orientation & MIRROR_COLUMNS)
    cell.x = width - 1 - cell.x;
  if (orientation & MIRROR_ROWS)
    cell.y = height - 1 - cell.y;

  return orientation & TRANSPOSE ? (MmCell){ cell.y, cell.x } : cell;
}

static guint8
find_covered_neighbors (const MmShape *self, MmCell cell)
{
  guint8 mask = 0;

  for (int d = 0; d < 8; d++)
    if (mm_shape_symbol_is_covered (mm_shape_get_symbol (
            self, (MmCell){ cell.x + mm_neighbor_steps[d].x, cell.y + mm_neighbor_steps[d].y })))
      mask |= 1 << d;

  return mask;
}

static void
init_shape (MmShape *self, MmPattern pattern, int orientation)
{
  const char *rows = mm_pattern_get_rows (pattern);
  int width = (int) strcspn (rows, "/");
  int height = ((int) strlen (rows) + 1) / (width + 1);

  self->pattern = pattern;
  self->width = orientation & TRANSPOSE ? height : width;
  self->height = orientation & TRANSPOSE ? width : height;
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        MmCell cell = orient ((MmCell){ x, y }, width, height, orientation);
        char symbol = rows[y * (width + 1) + x];

        self->symbols[cell.y][cell.x] = symbol;
        self->n_covered += mm_shape_symbol_is_covered (symbol);
        if (g_ascii_isdigit (symbol))
          self->numbers[self->n_numbers++] = (MmShapeNumber){ cell, symbol - '0' };
      }

  for (int i = 0; i < self->n_numbers; i++)
    self->numbers[i].covered = find_covered_neighbors (self, self->numbers[i].cell);
}

const MmShape *
mm_shape_get (MmPattern pattern, int orientation)
{
  static MmShape shapes[MM_N_PATTERNS][MM_SHAPE_N_ORIENTATIONS];
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      for (MmPattern each = MM_PATTERN_FIRST; each < MM_N_PATTERNS; each++)
        for (int i = 0; i < MM_SHAPE_N_ORIENTATIONS && mm_pattern_get_rows (each) != NULL; i++)
          init_shape (&shapes[each][i], each, i);
      g_once_init_leave (&ready, TRUE);
    }

  return shapes[pattern][orientation].n_numbers > 0 ? &shapes[pattern][orientation] : NULL;
}

char
mm_shape_get_symbol (const MmShape *self, MmCell cell)
{
  if (!mm_cell_is_within (cell, self->width, self->height))
    return '.';

  return self->symbols[cell.y][cell.x];
}
